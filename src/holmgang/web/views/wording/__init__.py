"""Each game's words for the engine's keys, in English. `labels.po` has the other languages.

WORDS name numbers, conditions, outcomes and the kinds of choice and roll. PATTERNS are such keys
with blanks in them, and NAMES are the names of weapons and powers that are ours, not the file's.
OPTIONS go by an option's verb.

CHOICES, ROLLS and REMINDERS go by a question's `why`, and the first sentence whose blanks can all
be filled is said. `who` is asked, and `whom` is the other one concerned. `using` is something of
its own, and `threat` the other's. `actor` is whom a question to the game master is about.
"""
