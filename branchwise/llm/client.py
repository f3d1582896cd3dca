"""Speaks to OpenAI-compatible servers and to Anthropic, through pydantic-ai."""

import asyncio
import gc
import json
import threading
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache
from typing import cast

from openai import AsyncOpenAI
from pydantic_ai import exceptions, messages
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.settings import ModelSettings

from branchwise.llm import logprobs, prices, schemas
from branchwise.llm.endpoints import BUILTIN_CONTEXT_TOKENS, Endpoint
from branchwise.llm.messages import Json, ModelError, ModelReply, ModelRequest, UnusableReply, Usage
from branchwise.llm.models import Provider

TOO_LONG = "The brief is too long for the built-in model. Shorten it, or choose a larger model."

LONGEST_DETAIL = 300

# One loop serves every thread, so that calls share their HTTP connections.
_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()

_refuses_schemas: set[Endpoint] = set()


def start(endpoint: Endpoint, request: ModelRequest) -> Future[ModelReply]:
    return asyncio.run_coroutine_threadsafe(_ask(endpoint, request), _loop)


def prepare(endpoint: Endpoint) -> None:
    _model(endpoint)
    prices.cost(endpoint, read=1, written=1)
    schemas.read("{}", schemas.record({}))


async def _ask(endpoint: Endpoint, request: ModelRequest) -> ModelReply:
    if not endpoint.url:
        raise ModelError("The built-in model's runtime is not running.", can_retry=False)
    # Ollama would cut the prompt without a word.
    if endpoint.is_builtin and request.prompt_tokens + request.max_tokens > BUILTIN_CONTEXT_TOKENS:
        raise ModelError(TOO_LONG, can_retry=False)
    try:
        async with asyncio.timeout(endpoint.timeout):
            response = await _send(endpoint, request)
    except (TimeoutError, exceptions.AgentRunError) as error:
        failure = explain(error, endpoint)
        failure.usage = Usage(calls=1)
        raise failure from None
    counted = response.usage
    cost = prices.cost(endpoint, read=counted.input_tokens, written=counted.output_tokens)
    usage = Usage(calls=1, tokens=counted.total_tokens, cost=cost)
    try:
        return ModelReply(_read(response, request, endpoint), endpoint.model, usage)
    except ModelError as error:
        error.usage = usage
        raise


def _read(response: messages.ModelResponse, request: ModelRequest, endpoint: Endpoint) -> Json:
    text = schemas.storable(response.text or "")
    if endpoint.is_builtin and response.usage.total_tokens >= BUILTIN_CONTEXT_TOKENS:
        raise ModelError(TOO_LONG, can_retry=False)
    if response.finish_reason == "content_filter":
        raise UnusableReply("The model declined to answer.", text=text)
    if response.finish_reason == "length":
        raise UnusableReply("The model's reply was cut off before its end.", text=text)
    data = schemas.read(text, request.schema)
    if request.weighs:
        choices = request.schema["properties"][request.weighs]["enum"]
        tokens = (response.provider_details or {}).get("logprobs", [])
        data["odds"] = logprobs.answer_probabilities(choices, data[request.weighs], tokens)
    return data


async def _send(endpoint: Endpoint, request: ModelRequest) -> messages.ModelResponse:
    model = _model(endpoint)
    if model.profile.get("supports_json_schema_output") and endpoint not in _refuses_schemas:
        output = OutputObjectDefinition(request.schema, name="reply", strict=True)
        parameters = ModelRequestParameters(output_mode="native", output_object=output)
        try:
            return await _request(endpoint, request, parameters)
        except exceptions.ModelHTTPError as error:
            if not may_concern_schema(error):
                raise
    system = f"{request.system}\nReply with one object of this schema: {json.dumps(request.schema)}"
    response = await _request(endpoint, replace(request, system=system), ModelRequestParameters())
    _refuses_schemas.add(endpoint)
    return response


async def _request(
    endpoint: Endpoint, request: ModelRequest, parameters: ModelRequestParameters
) -> messages.ModelResponse:
    conversation: list[messages.ModelMessage] = [
        messages.ModelRequest([messages.SystemPromptPart(request.system)])
    ]
    for prompt, reply in request.examples:
        conversation.append(messages.ModelRequest([messages.UserPromptPart(prompt)]))
        conversation.append(messages.ModelResponse([messages.TextPart(reply)]))
    conversation.append(messages.ModelRequest([messages.UserPromptPart(request.prompt)]))
    settings = ModelSettings(max_tokens=endpoint.output_limit(request))
    # Anthropic's API no longer takes one.
    if endpoint.provider != Provider.ANTHROPIC:
        settings["temperature"] = request.temperature
    if request.weighs:
        wanted = {"openai_logprobs": True, "openai_top_logprobs": logprobs.MOST_TOKENS}
        settings = cast(ModelSettings, {**settings, **wanted})
    return await model_request(
        _model(endpoint), conversation, model_settings=settings, model_request_parameters=parameters
    )


@lru_cache(maxsize=8)
def _model(endpoint: Endpoint) -> Model:
    model = _connect(endpoint)
    # The libraries load so many objects that each full collection would stall calls for 0.1 s.
    gc.freeze()
    return model


def _connect(endpoint: Endpoint) -> Model:
    # Given no key, the libraries would send this server whichever one the environment holds.
    key, name = endpoint.key or "none", endpoint.model
    # The runner retries, so that each attempt is counted and shown.
    if endpoint.provider == Provider.ANTHROPIC:
        # Two seconds and 50 MB, which no other provider needs.
        from anthropic import AsyncAnthropic  # noqa: PLC0415
        from pydantic_ai.models.anthropic import AnthropicModel  # noqa: PLC0415
        from pydantic_ai.providers.anthropic import AnthropicProvider  # noqa: PLC0415

        anthropic = AsyncAnthropic(base_url=endpoint.url, api_key=key, max_retries=0)
        return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=anthropic))

    openai = AsyncOpenAI(base_url=endpoint.url, api_key=key, max_retries=0)
    # OpenAI wants `max_completion_tokens`. Ollama ignores that, and reads only `max_tokens`.
    is_openai = endpoint.host.endswith((".openai.com", ".azure.com"))
    profile = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=is_openai)
    return OpenAIChatModel(name, provider=OpenAIProvider(openai_client=openai), profile=profile)


def may_concern_schema(error: exceptions.ModelHTTPError) -> bool:
    """Servers with no structured output reject it in many ways, and some with a 500."""
    body = str(error.body).lower()
    names_it = any(word in body for word in ("response_format", "schema", "structured", "grammar"))
    return error.status_code in (400, 422) or (names_it and error.status_code in (404, 500, 501))


def explain(error: Exception, endpoint: Endpoint) -> ModelError:
    """A sentence that says what to do, and whether to try again."""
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
