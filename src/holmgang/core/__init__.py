"""What every rule system is built on: dice, steps, state, drivers, the ground and paths.

It knows no hit points and no initiative. Start with `fight`, which has the protocol that a system
fills in.
"""
