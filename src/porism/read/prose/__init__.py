"""From one passage of English or Chinese to its best reading, or to the reason why it has none."""
