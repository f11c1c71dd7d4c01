"""Models behind one interface. A provider's SDK is imported only when a study calls it."""

from prison_core.models.provider import Provider
from prison_core.models.spec import ModelSpec


def connect(spec: ModelSpec) -> Provider:
    if spec.provider == "openai" and spec.service == "ollama":
        from prison_core.models.ollama import OllamaProvider

        return OllamaProvider(spec)
    if spec.provider == "openai":
        from prison_core.models.openai import OpenAIProvider

        return OpenAIProvider(spec)
    if spec.provider == "anthropic":
        from prison_core.models.anthropic import AnthropicProvider

        return AnthropicProvider(spec)
    from prison_core.models.local import LocalProvider

    return LocalProvider(spec)
