"""Prints results as Markdown tables."""


def row(*cells):
    print("|", " | ".join(f"{cell:,.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def heading(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def verdict(value, most):
    return f"{value:.2f}: {'pass' if value <= most else 'miss'}"
