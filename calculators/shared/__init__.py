"""What every calculator is built from: inputs, forms, figures and wording."""
