"""Files to take away. Nothing here calls Streamlit."""
