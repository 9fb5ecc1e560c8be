"""The PDF: a booklet to hand out, or a book to bind."""
