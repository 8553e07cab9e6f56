"""The store, `.rummy` files and settings."""
