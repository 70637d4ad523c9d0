"""The forms that pages share: players, prizes, other tables, bounties, blinds and a pasted hand."""
