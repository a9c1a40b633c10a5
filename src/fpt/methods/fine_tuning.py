"""Plain fine-tuning: classify [CLS]."""

from fpt.methods.encoder_method import EncoderMethod
from fpt.neural.frames import Frame, cls_frame
from fpt.neural.heads import PooledHead


class FineTuning(EncoderMethod):
    def frame(self) -> Frame:
        return cls_frame(self.pretrained)

    def new_head(self) -> PooledHead:
        return PooledHead(self.pretrained, len(self.setup.levels))
