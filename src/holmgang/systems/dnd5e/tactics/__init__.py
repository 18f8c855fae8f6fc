"""How fighters choose when nobody chooses for them. Tactics read the rules, and change nothing."""
