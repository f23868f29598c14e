"""How well the loss models predict claims that they have not seen, and what moves their totals."""
