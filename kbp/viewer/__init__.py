"""One web page for a knowledge base: served from the store, or written out as a report."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")


def security_policy(scripts: str, styles: str) -> str:
    """Only these may load. Trusted Types make it an error for any script to turn a string into markup."""
    return (
        f"default-src 'none'; script-src {scripts}; style-src {styles}; img-src data:; base-uri 'none'; "
        "form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    )
