"""Fetches the two tiny models that the tests run on llama.cpp: `python tests/tiny_models.py FOLDER`.

It needs llama-quantize on the path, and the packages in tiny_models.txt. llama.cpp's own converter
would need PyTorch.
"""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (it teaches numpy the weights' bfloat16)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

MODELS = {"text": "HuggingFaceTB/SmolLM2-135M-Instruct", "vision": "HuggingFaceTB/SmolVLM-256M-Instruct"}
SIGLIP = {"hidden_size": 768, "intermediate_size": 3072, "num_hidden_layers": 12}  # what its configuration leaves out


def settings(source, name):
    return json.loads((source / f"{name}.json").read_text("utf-8"))


@contextmanager
def writing(path, architecture, **fields):
    writer = gguf.GGUFWriter(path, architecture)
    for name, value in fields.items():
        getattr(writer, f"add_{name}")(value)
    yield writer
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def interleaved(matrix, heads):
    """Hugging Face keeps the two halves of each rotary pair apart, and llama.cpp side by side."""
    halves = matrix.reshape(heads, 2, -1, matrix.shape[-1])
    return np.stack([halves[:, 0], halves[:, 1]], axis=2).reshape(matrix.shape)


def write_language(path, source, config, weights):
    tokenizer = settings(source, "tokenizer")
    special = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    spelling = {number: text for text, number in tokenizer["model"]["vocab"].items()} | special
    numbers = range(config["vocab_size"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with writing(
        path,
        "llama",
        file_type=gguf.LlamaFileType.ALL_F32,
        block_count=config["num_hidden_layers"],
        context_length=config["max_position_embeddings"],
        embedding_length=config["hidden_size"],
        feed_forward_length=config["intermediate_size"],
        head_count=heads["q_proj"],
        head_count_kv=heads["k_proj"],
        rope_freq_base=config["rope_theta"],
        layer_norm_rms_eps=config["rms_norm_eps"],
        tokenizer_model="gpt2",
        tokenizer_pre="smollm",
        token_list=[spelling.get(number, f"[PAD{number}]") for number in numbers],
        token_types=[gguf.TokenType.CONTROL if number in special else gguf.TokenType.NORMAL for number in numbers],
    ) as writer:
        gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
        for key, tensor in weights.items():
            count = heads.get(key.split(".")[-2])
            name = names.get_name(key.replace("text_model.", ""), try_suffixes=(".weight",))
            writer.add_tensor(name, interleaved(tensor, count) if count else tensor)


def write_projector(path, source, config, weights):
    eye, pixels = SIGLIP | config["vision_config"], settings(source, "preprocessor_config")
    with writing(
        path,
        "clip",
        file_type=gguf.LlamaFileType.ALL_F32,
        clip_has_vision_encoder=True,
        clip_projector_type="idefics3",
        vision_projection_dim=config["text_config"]["hidden_size"],
        vision_projector_scale_factor=config["scale_factor"],
        vision_image_size=eye["image_size"],
        vision_preproc_image_size=eye["image_size"],  # a single tile, which is quick
        vision_patch_size=eye["patch_size"],
        vision_embedding_length=eye["hidden_size"],
        vision_feed_forward_length=eye["intermediate_size"],
        vision_block_count=eye["num_hidden_layers"],
        vision_head_count=eye["num_attention_heads"],
        vision_attention_layernorm_eps=1e-6,
        vision_use_gelu=True,
        vision_image_mean=pixels["image_mean"],
        vision_image_std=pixels["image_std"],
    ) as writer:
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.MMPROJ, eye["num_hidden_layers"])
        for key, tensor in weights.items():
            writer.add_tensor(names.get_name(key, try_suffixes=(".weight", ".bias")), tensor)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, repository in MODELS.items():
        source = Path(snapshot_download(repository, allow_patterns=["*.json", "model.safetensors"]))
        config = settings(source, "config")
        weights = {key: tensor.astype(np.float32) for key, tensor in load_file(source / "model.safetensors").items()}
        if seeing := {
            key: weights.pop(key) for key in list(weights) if key.split(".")[1] in ("vision_model", "connector")
        }:
            write_projector(folder / f"{name}-projector.gguf", source, config, seeing)
        write_language(full := folder / "full.gguf", source, config.get("text_config", config), weights)
        subprocess.run(["llama-quantize", full, folder / f"{name}.gguf", "Q8_0"], check=True, capture_output=True)
        full.unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
