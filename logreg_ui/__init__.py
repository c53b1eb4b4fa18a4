"""What the pages share: the frame, the user's work, figures, texts and exports."""
