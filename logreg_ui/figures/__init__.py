"""Pictures as plain data, for the live figure to draw. Nothing here calls Streamlit."""
