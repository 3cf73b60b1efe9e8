"""The one exception that bad input raises."""

from simcall.text import plain


class InputError(ValueError):
    """Each argument is one fault: where it is, what is wrong and what would be right."""

    def __str__(self) -> str:
        return "\n".join(map(plain, self.args))
