"""This package joins the others: the player, the session, the ledger, transfers and Simon."""
