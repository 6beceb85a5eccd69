"""The ids, keywords, text and outcomes that both effects and content are made of."""
