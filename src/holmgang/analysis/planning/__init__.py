"""The planner's questions: what a change does to a fight, and which value gives a wanted risk."""
