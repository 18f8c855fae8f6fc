"""What every rule system stands on. It knows no hit points and no initiative."""
