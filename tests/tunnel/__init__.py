"""Stand-ins for the tunnel programs and for the service behind them. Nothing here leaves loopback."""
