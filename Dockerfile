FROM python:3.12-slim

# xllamacpp links against OpenMP, which neither its wheel nor this image has.
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home --uid 1000 town && install -d -o town /data
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY app.py .
COPY presets presets
COPY mirosociety mirosociety

USER town
# Runs and the built-in model both live in the volume.
ENV DATABASE_DIR=/data/runs HF_HOME=/data/huggingface \
    GRADIO_SERVER_NAME=0.0.0.0 GRADIO_ANALYTICS_ENABLED=False HF_HUB_DISABLE_TELEMETRY=1 \
    PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 7860
CMD ["python", "app.py"]
