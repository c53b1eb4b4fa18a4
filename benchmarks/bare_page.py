"""The least a Streamlit page with a chart can be: one slider and one Plotly line."""

import plotly.graph_objects as go
import streamlit as st

power = st.slider("Power", 1.0, 5.0, 2.0)
st.plotly_chart(go.Figure(go.Scatter(y=[(x / 99) ** power for x in range(100)], mode="lines")))
