"""What is legal. Commands raise what these return, and the view shows it beside a disabled move."""
