"""What a calculator is: its inputs, link and page, number fields and formats, and the menu."""
