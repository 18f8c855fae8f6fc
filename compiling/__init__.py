"""What `setup.py` compiles with. It is not installed."""
