"""An adapter for each tool that exports JSON or YAML. Each retells an entry as a stat block."""
