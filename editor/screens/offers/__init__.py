"""The screens of the Offers tab."""
