"""Fine-tunes a Transformers classifier, and scores it and the model that it started from on the same rows."""

import json
import os
import subprocess
from pathlib import Path

import torch
import transformers
from transformers.trainer_utils import get_last_checkpoint


class StoreEachCheckpoint(transformers.TrainerCallback):
    def on_save(self, *_, **__):
        subprocess.run(["trainstep-save"], check=True)


def finetune(reviews: str, base: str, model_dir: str) -> dict:
    """`reviews` is a folder with train.jsonl and test.jsonl, whose rows have a `text` and a `label`."""
    transformers.set_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(base)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(base)

    def rows(name):
        listed = map(json.loads, Path(reviews, name).read_text().splitlines())
        return [{**tokenizer(row["text"], truncation=True), "labels": row["label"]} for row in listed]

    checkpoints = os.environ["TRAINSTEP_CHECKPOINT_DIR"]
    arguments = transformers.TrainingArguments(
        checkpoints,
        learning_rate=float(os.environ.get("LEARNING_RATE", 5e-5)),
        logging_steps=10,
        save_strategy="epoch",
        save_total_limit=1,
        use_cpu=not torch.cuda.is_available(),
    )
    trainer = transformers.Trainer(
        model,
        arguments,
        train_dataset=rows("train.jsonl"),
        eval_dataset=rows("test.jsonl"),
        processing_class=tokenizer,
        compute_metrics=lambda scored: {"accuracy": (scored.predictions.argmax(-1) == scored.label_ids).mean()},
        callbacks=[StoreEachCheckpoint()],
    )
    base_accuracy = trainer.evaluate()["eval_accuracy"]
    trainer.train(get_last_checkpoint(checkpoints))
    trainer.save_model(model_dir)
    return {"accuracy": trainer.evaluate()["eval_accuracy"], "base_accuracy": base_accuracy}
