### Sending the car's speed and revs to another program. OutGauge is the name of the format.

telemetry = Telemetry
telemetry-about = Sends your car's speed, revs, gear and pedals to a dashboard or a shaker, in the OutGauge format. Type the address and port on which that program listens.
telemetry-address = Send it to
telemetry-error-address = That is not an IP address with a port. Type one such as 127.0.0.1:4444.
telemetry-error-port = A port is a number from 1 to 65535.
telemetry-error-not-one-device = That is not the address of one device. For this computer, type 127.0.0.1.
# $why is one of the three messages above.
telemetry-error-setting = Telemetry is not sent: check its address in Settings. { $why }
telemetry-error-confined = This game keeps all traffic on this computer, so it cannot send telemetry to { $address }.
# $cause is the system's message.
telemetry-error-send = Telemetry cannot be sent to { $address }: { $cause }.
