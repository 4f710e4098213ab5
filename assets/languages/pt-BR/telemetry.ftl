telemetry = Telemetria
telemetry-about = Envia a velocidade, o giro, a marcha e os pedais do seu carro para um painel ou um assento vibratório, no formato OutGauge. Digite o endereço e a porta em que esse programa escuta.
telemetry-address = Enviar para
telemetry-error-address = Isso não é um endereço IP com porta. Digite algo como 127.0.0.1:4444.
telemetry-error-port = Uma porta é um número de 1 a 65535.
telemetry-error-not-one-device = Esse não é o endereço de um só dispositivo. Para este computador, digite 127.0.0.1.
telemetry-error-confined = Este jogo mantém todo o tráfego neste computador, então não pode enviar telemetria para { $address }.
telemetry-error-send = Não dá para enviar telemetria para { $address }: { $cause }.
