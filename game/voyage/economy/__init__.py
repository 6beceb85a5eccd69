"""Prices, contracts, services, and what an outcome gives or takes."""
