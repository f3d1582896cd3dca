"""What a call costs, in US dollars, where the provider publishes its prices."""

from decimal import Decimal

import genai_prices

from branchwise.llm.endpoints import Endpoint


def cost(endpoint: Endpoint, *, read: int, written: int) -> Decimal:
    """Zero where no price is known, as for a model on your own machine."""
    if endpoint.is_builtin:
        return Decimal(0)
    usage = genai_prices.Usage(input_tokens=read, output_tokens=written)
    try:
        price = genai_prices.calc_price(usage, endpoint.model, provider_api_url=endpoint.url)
    except LookupError:
        return Decimal(0)
    return price.total_price


def is_known(endpoint: Endpoint) -> bool:
    """The built-in model is known to cost nothing."""
    return endpoint.is_builtin or cost(endpoint, read=1000, written=1000) > 0
