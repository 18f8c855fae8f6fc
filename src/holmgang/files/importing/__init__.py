"""Fighters from other tools' files. Each format is an adapter in front of the stat-block reader."""
