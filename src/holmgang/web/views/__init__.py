"""What the pages are sent, made from a fight and put in the reader's language."""
