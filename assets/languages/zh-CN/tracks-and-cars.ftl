track-name = { $id ->
    [bigair] 信仰之跃
    [bowl] 尘土盆地
    [docks] 码头
    [dunes] 沙漠三岔口
    [farm] 丰收之路
    [harbour] 海港街道
    [hillclimb] 飞鹰山口
    [kartway] 海鸥卡丁车场
    [lighthouse] 灯塔岬
    [orchard] 果园赛道
    [pinewood] 松林赛段
    [quarry] 红岩采石场
    [skyway] 天空之路
    [speedbowl] 台地高速环
    [stadium] 体育场
    [summit] 野狼山口
    [test] 椭圆测试道
    [viaduct] 高架桥森林
   *[other] { $written }
}
track-description = { $id ->
    [bigair] 特技赛道：峡谷上三处断桥，一处比一处宽。压上加速板，笔直飞过去。
    [bowl] 竞技场：四周倾斜的泥土盆地，大家都会在中间的土包上相遇。
    [docks] 竞技场：有跳台、木箱的货场，还有可以藏身的角落。
    [dunes] 穿越沙漠。沿大路走、抄旧道，或者直接翻过沙丘。
    [farm] 一半小路一半田野，没有围栏，有很多干草可以撞。
    [harbour] 两侧都是墙的街道赛，有直角弯和隧道。容不得半点失误。
    [hillclimb] 爬山赛：七个发卡弯、一条隧道，爬升 240 米到山顶。
    [kartway] 卡丁车场：800 米弯连着弯，两旁都是轮胎。什么车都能跑，只是很挤。
    [lighthouse] 沿高速弯冲上悬崖，绕过海角的发卡弯，再俯冲回港口。
    [orchard] 宽阔、流畅又好开，翻过一座缓坡。从这里起步最合适。
    [pinewood] 林间的狭窄土路，有看不到前方的坡顶和一处浅滩。留意路书。
    [quarry] 松散的砂石、连续的弯道和一个大飞跃。开拉力车来吧。
    [skyway] 海上的特技赛道：两个完整回环、两段飞墙。油门别松。
    [speedbowl] 沙漠里的大倾角弯和长直道。跟住尾流，在刹车时超车。
    [stadium] 竞技场：四面围墙的平坦球场，毫无遮挡。
    [summit] 四个发卡弯上山，山顶有积雪，然后一路俯冲回来。
    [test] 只有两个倾斜弯，别无其他。
    [viaduct] 穿过森林的 8 字形赛道：从桥下钻过，沿长螺旋爬升，再从桥上回来。
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] 带定风翼的单座赛车。开得越快，抓地越牢。
    [gt] 后驱 V8。早点刹车，回正方向，再全力加速。
    [hatchback] 前驱掀背车。松油门让车头入弯，踩到底把车拉直。
    [kart] 卡丁车。指哪打哪，但直道上很慢。
    [muscle] 扭矩十足，刹车不行。早点减速，再来一个悠长的漂移。
    [pickup] 悬挂又长又软的皮卡。过弯会侧倾，怎么飞都能稳稳落地。
    [rally] 长悬挂的四驱车。横着过弯，最爱砂石路。
    [roadster] 轻巧的敞篷跑车。灵活又好开：带着速度过弯吧。
   *[other] { $written }
}
