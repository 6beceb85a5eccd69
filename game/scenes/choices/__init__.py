"""The screens of a voyage on which a choice is made with no dice."""
