"""Completes a knowledge base in any language by searching for text and learning its patterns (Bing et al. 2016)."""
