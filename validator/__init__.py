"""Charts, their notations, rules, proofs and grades."""
