"""Turns a provider's error into a sentence that says what to do, and whether to try again."""

from pydantic_ai import exceptions

from llm import schemas
from llm.endpoints import Endpoint
from llm.messages import ModelError, Usage

LONGEST_DETAIL = 300


def explain(error: Exception, endpoint: Endpoint) -> ModelError:
    failure = _classify(error, endpoint)
    failure.usage = Usage(calls=1)
    return failure


def may_concern_schema(error: exceptions.ModelHTTPError) -> bool:
    """Servers with no structured output reject it in many ways, and some with a 500."""
    body = str(error.body).lower()
    names_it = any(word in body for word in ("response_format", "schema", "structured", "grammar"))
    return error.status_code in (400, 422) or (names_it and error.status_code in (404, 500, 501))


def _classify(error: Exception, endpoint: Endpoint) -> ModelError:
    server = "The built-in model" if endpoint.is_builtin else f"The server at {endpoint.host}"
    match error:
        case TimeoutError() | exceptions.ModelTimeoutError():
            return ModelError(f"{server} did not answer within {endpoint.timeout:g} seconds.")
        case exceptions.ModelConnectionError():
            return ModelError(f"{server} cannot be reached. Check that it runs, and its address.")
        case exceptions.ModelHTTPError(status_code=401 | 403):
            # Its own words are left out: some servers repeat part of the key in them.
            return ModelError(f"{server} refused the API key. Enter a valid one.", can_retry=False)
        case exceptions.ModelHTTPError(status_code=404):
            advice = "Install it again" if endpoint.is_builtin else "Check the name and the address"
            message = f"{server} does not have “{endpoint.model}”. {advice} on the Model page."
            return ModelError(message, can_retry=False)
        case exceptions.ModelQuotaExceededError():
            return ModelError(f"{server} says that the account's quota is spent.", can_retry=False)
        case exceptions.ModelHTTPError(status_code=status):
            return ModelError(
                f"{server} answered {status}: {_detail(error, endpoint)}",
                can_retry=status in (408, 409, 429) or status >= 500,
                retry_after=error.retry_after or 0,
            )
    return ModelError(f"{server} did not answer as a model server does. Check its address.")


def _detail(error: exceptions.ModelHTTPError, endpoint: Endpoint) -> str:
    body = error.body
    for wrapper in ("error", "message"):
        if isinstance(body, dict):
            body = body.get(wrapper, body)
    text = schemas.storable(str(body or "no reason given"))
    return (text.replace(endpoint.key, "[key]") if endpoint.key else text)[:LONGEST_DETAIL]
