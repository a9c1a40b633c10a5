"""Any other encoder, through Hugging Face's own forward pass on padded batches."""

import copy

from torch import Tensor, nn
from transformers import PreTrainedModel

from fpt.errors import FptError
from fpt.neural.packing import Packing


class PlainEncoder(nn.Module):
    """A trainable copy of a model, less its word embeddings. It is called like `PackedBert`."""

    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        without_words = {id(model.get_input_embeddings()): nn.Identity()}
        self.model = copy.deepcopy(model, memo=without_words).requires_grad_(True).train()

    def embed(self, words: Tensor, positions: Tensor) -> Tensor:
        raise FptError("`embedding: twice` needs a BERT encoder. Use one, or embed once.")

    def forward(self, words: Tensor, packing: Packing, read: int | None) -> Tensor:
        output = self.model(inputs_embeds=packing.pad(words), attention_mask=packing.mask.long())
        states = output.last_hidden_state
        return packing.unpad(states) if read is None else states[:, read]
