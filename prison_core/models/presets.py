"""How the services that speak the OpenAI or Anthropic protocol differ."""

from dataclasses import dataclass
from typing import Literal

JsonMode = Literal["schema", "object", "none"]
TokenCap = Literal["max_tokens", "max_completion_tokens"]


@dataclass(frozen=True)
class Preset:
    base_url: str = ""
    key_env: str | None = None
    token_cap: TokenCap = "max_tokens"
    json_mode: JsonMode = "none"
    #: The most calls in flight, unless a model gives its own `concurrency`. More would only queue and time out.
    concurrency: int | None = None
    #: Whether it turns a schema into one of llama.cpp's grammars, which can fix ids and bound texts.
    grammars: bool = False


#: Anthropic's API demands a cap on a reply, and thinking counts towards it.
ANTHROPIC_CAP = 8192
#: An unknown server is sent only what every server understands.
GENERIC = Preset()

PRESETS = {
    "openai": Preset("https://api.openai.com/v1", "OPENAI_API_KEY", "max_completion_tokens", "schema"),
    "anthropic": Preset("https://api.anthropic.com", "ANTHROPIC_API_KEY", json_mode="schema"),
    "gemini": Preset(
        "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", json_mode="schema"
    ),
    "deepseek": Preset("https://api.deepseek.com", "DEEPSEEK_API_KEY", json_mode="object"),
    "dashscope": Preset(
        "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY", json_mode="object"
    ),
    "openrouter": Preset("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", json_mode="object"),
    "vllm": Preset("http://localhost:8000/v1", json_mode="schema"),
    "ollama": Preset("http://localhost:11434/v1", json_mode="schema", concurrency=2, grammars=True),
    "llama.cpp": Preset("http://localhost:8080/v1", json_mode="schema", concurrency=4, grammars=True),
}
