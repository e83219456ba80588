"""From a text as it was typed to plain words and signs, each still knowing where it stood."""
