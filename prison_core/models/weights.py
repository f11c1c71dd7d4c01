"""Find a local model's GGUF file: on disk, in a hub repository, or by converting SmolLM2 once."""

import ctypes
import json
import logging
from pathlib import Path
from typing import Any

import gguf
import huggingface_hub
import llama_cpp
import numpy as np
from filelock import FileLock

from prison_core.common.console import note
from prison_core.common.files import cache_folder, replacing
from prison_core.models.provider import FatalError
from prison_core.models.spec import ModelSpec

#: Published as safetensors. Four bits suit the largest; the small ones need eight to stay coherent.
CONVERTIBLE = {
    "HuggingFaceTB/SmolLM2-135M-Instruct": "Q8_0",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "Q8_0",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "Q4_0",
}


def find_weights(spec: ModelSpec) -> Path:
    if Path(spec.model).is_file():
        return Path(spec.model)
    try:
        if spec.model in CONVERTIBLE:
            return _converted(spec.model, spec.quantization or CONVERTIBLE[spec.model])
        return Path(huggingface_hub.hf_hub_download(spec.model, spec.file or _only_gguf(spec.model)))
    except FatalError:
        raise
    except Exception as error:  # the hub client raises many unrelated types
        cause = str(error).strip().partition("\n")[0]
        raise FatalError(f"{spec.model} is no file here, and could not be fetched: {cause}") from error


def _only_gguf(repository: str) -> str:
    files = [name for name in huggingface_hub.list_repo_files(repository) if name.endswith(".gguf")]
    if len(files) != 1:
        advice = f"choose one with `file:` ({', '.join(files)})" if files else "name a GGUF repository"
        raise FatalError(f"{repository} holds {len(files)} GGUF files; {advice}")
    return str(files[0])


def _converted(repository: str, quantization: str) -> Path:
    target = cache_folder() / "models" / f"{repository.split('/')[1]}.{quantization}.gguf"
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            note(f"Fetching {repository} and converting it to {target} (first use only)")
            source = huggingface_hub.snapshot_download(
                repository, allow_patterns=["*.json", "model.safetensors"]
            )
            full = target.with_suffix(".unquantized")
            try:
                _write_gguf(Path(source), full)
                with replacing(target) as scratch:
                    _quantize(full, scratch, quantization)
            finally:
                full.unlink(missing_ok=True)
    return target


def _quantize(source: Path, target: Path, quantization: str) -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.ERROR)  # or it prints a line for every tensor
    settings = llama_cpp.llama_model_quantize_default_params()
    settings.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantization}")
    if llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.byref(settings)):
        raise FatalError(f"llama.cpp could not write {target}; is the disk full?")


def _write_gguf(source: Path, target: Path) -> None:
    config, tokenizer, chat = (
        json.loads((source / name).read_bytes())
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    writer = gguf.GGUFWriter(target, "llama", use_temp_file=True)
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    _add_tokenizer(writer, tokenizer, config)
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with gguf.utility.SafetensorsLocal(source / "model.safetensors") as tensors:
        for name, tensor in tensors.items():
            # NumPy has no bfloat16, which is the upper half of a float32.
            halves = tensor.mmap_bytes().view(np.uint16)
            weights = (halves.astype(np.uint32) << 16).view(np.float32).reshape(tensor.shape)
            if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates adjacent rows, not halves
                weights = (
                    weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
                )
            stored = weights.astype(np.float16) if weights.ndim > 1 else weights
            writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer: Any, tokenizer: dict[str, Any], config: dict[str, Any]) -> None:
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
