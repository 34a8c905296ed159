"""Python for the browser: what is packed, how, and the code that runs only there."""
