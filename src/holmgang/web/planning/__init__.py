"""The planner's questions, as the builder asks them."""
