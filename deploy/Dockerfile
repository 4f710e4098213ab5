# The server and the master. From the repository's root: docker build -f deploy/Dockerfile -t hairpin:0.2.0 .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package hairpin-headless

FROM debian:bookworm-slim
COPY --from=build /source/target/release/hairpin-headless /usr/local/bin/
RUN install --directory --owner=65532 --group=65532 /data
USER 65532:65532
WORKDIR /data
ENV HAIRPIN_HOME=/data
EXPOSE 24680/udp 24689/tcp 24689/udp 24690/udp 24691/udp
ENTRYPOINT ["hairpin-headless"]
