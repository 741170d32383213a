# PIPELINE DEFINITION
# Name: pytorch-job
# Inputs:
#    args: list
#    backend: str
#    checkpoint_dir: str
#    command: list
#    env: dict
#    gpus_per_node: int [Default: -1.0]
#    image: str
#    job: dict
#    job_queue: str
#    kueue_queue: str
#    logs: str
#    max_infra_restarts: int [Default: -1.0]
#    max_restarts: int [Default: -1.0]
#    name: str
#    namespace: str
#    nodes: int [Default: -1.0]
#    on_finish: str
#    outage_timeout: str
#    parameters: dict
#    pod_template: dict
#    procs_per_node: int [Default: -1.0]
#    progress_pattern: str
#    queue_timeout: str
#    replica_resources: dict
#    restart_backoff: str
#    retry_on_exit_codes: list
#    roles: dict
#    run_id: str
#    run_policy: dict
#    source: str
#    stall_timeout: str
#    start_timeout: str
#    target: str
#    task_id: str
#    task_name: str
#    timeout: str
# Outputs:
#    metrics: system.Metrics
#    model: system.Model
#    model_uri: str
#    outputs: dict
#    report: system.Markdown
#    result: dict
#    state: str
components:
  comp-pytorch-job:
    executorLabel: exec-pytorch-job
    inputDefinitions:
      parameters:
        args:
          isOptional: true
          parameterType: LIST
        backend:
          isOptional: true
          parameterType: STRING
        checkpoint_dir:
          isOptional: true
          parameterType: STRING
        command:
          isOptional: true
          parameterType: LIST
        env:
          isOptional: true
          parameterType: STRUCT
        gpus_per_node:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        image:
          isOptional: true
          parameterType: STRING
        job:
          isOptional: true
          parameterType: STRUCT
        job_queue:
          isOptional: true
          parameterType: STRING
        kueue_queue:
          isOptional: true
          parameterType: STRING
        logs:
          isOptional: true
          parameterType: STRING
        max_infra_restarts:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        max_restarts:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        name:
          isOptional: true
          parameterType: STRING
        namespace:
          isOptional: true
          parameterType: STRING
        nodes:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        on_finish:
          isOptional: true
          parameterType: STRING
        outage_timeout:
          isOptional: true
          parameterType: STRING
        parameters:
          isOptional: true
          parameterType: STRUCT
        pod_template:
          isOptional: true
          parameterType: STRUCT
        procs_per_node:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        progress_pattern:
          isOptional: true
          parameterType: STRING
        queue_timeout:
          isOptional: true
          parameterType: STRING
        replica_resources:
          isOptional: true
          parameterType: STRUCT
        restart_backoff:
          isOptional: true
          parameterType: STRING
        retry_on_exit_codes:
          isOptional: true
          parameterType: LIST
        roles:
          isOptional: true
          parameterType: STRUCT
        run_id:
          parameterType: STRING
        run_policy:
          isOptional: true
          parameterType: STRUCT
        source:
          isOptional: true
          parameterType: STRING
        stall_timeout:
          isOptional: true
          parameterType: STRING
        start_timeout:
          isOptional: true
          parameterType: STRING
        target:
          isOptional: true
          parameterType: STRING
        task_id:
          parameterType: STRING
        task_name:
          parameterType: STRING
        timeout:
          isOptional: true
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        model:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.Markdown
            schemaVersion: 0.0.1
      parameters:
        model_uri:
          parameterType: STRING
        outputs:
          parameterType: STRUCT
        result:
          parameterType: STRUCT
        state:
          parameterType: STRING
deploymentSpec:
  executors:
    exec-pytorch-job:
      container:
        args:
        - '{{$}}'
        - PyTorchJob
        command:
        - python3
        - -c
        - "# In place of kfp.dsl.executor_main: unpack trainstep from the next argument,\
          \ and run it.\nimport base64, bz2, importlib, pathlib, sys, tempfile\nif\
          \ sys.version_info < (3, 10):\n    sys.exit(\"trainstep: the step's image\
          \ needs Python 3.10 or later\")\narchive, entry, *arguments = sys.argv[1:]\n\
          base85 = archive.encode().translate(bytes.maketrans(b\",./:[\", bytes([36,\
          \ 123, 38, 60, 62])))\nparts = bz2.decompress(base64.b85decode(base85)).split(bytes(1))\n\
          with tempfile.TemporaryDirectory(prefix=\"trainstep-\") as folder:\n   \
          \ for name, source in zip(parts[::2], parts[1::2]):\n        path = pathlib.Path(folder,\
          \ name.decode())\n        path.parent.mkdir(parents=True, exist_ok=True)\n\
          \        path.write_bytes(source)\n    sys.path[:] = [folder, *filter(None,\
          \ sys.path)]\n    importlib.import_module(\"trainstep_kfp.runtime.packages\"\
          ).ensure(\"pydantic\", \"pyyaml\")\n    importlib.import_module(entry).main(*arguments)\n"
        - LRx4!F+o`-Q/~kpP09hli.F57Fn|C5|NsC0|NsC0|6x%5b^rhX000000019Cs#@MRTURx2dE:8GdUcna;lu.k-Kx/Bkd-CVk*fd?Ya3#ht:lzV3f|oB9s%v#cJ2*|v+lv}y?22ss2@GvYu4O%uJ*7GF8hab/u:[:(a;q4FaRh4/@p6aZa,9ZthXDs!pExU15`c0^4#MKhhe,c06GCc004bx08)Sj0YZ`:u[b);0YFt!+hzdKN(T8~bb:H2=8XeDJqK(W0002(jcA}Ajc6}YWOHS/TB3=2nOkF)t8GTu)ikeeTq`fOcG}xe02*z**e:tyo3TI@Z#W79fE_x0_5c6?9nSVNFOfx2M7y3FrjEI#P(63Oz3i?Uj!g0QzI64|;gh`dM}5BMefLkhb?V:|,2,ApX8U[e`1ie^8+bc[y!+eXUQ4S9WPBEjmK)~l/.w.z4|MOm[Pzg@J!}u4551HC1ps?#?|Y@uOc%D4P+q[h?d:bz?%mYbU@h6M2?Jo,c6FtlvGv~7rSEr_W[xC}ZOyvcdwJEW^Erx1*k}n7x~^IQ+O^G_b,53q=OFdS1d0o`D2kMFtOjnidZ~TE@`dkxjHEVfb=GdHy!9PVR`XwX-Knn!(.EL`Eno~AJEZ/W`t#@myNMk#hS~*leN%~EX!-yg:fs9awENEwctg-zf_0.Md+zI})edZ66YGo|rq`^mGkZGfN4[mVyTJELur~m8tsw}wJD,h700+A@OLpPgbQRsZu:EyGASe_?+L,_a#_Vm9YRisXdtJfw`|oZcWk?4=01ivLZrf_:(cQDE8@a#[yPJJ=kd!D506Ukv-)rpo@3RB%ygVMsbYhvf?lU_%n[)Ss:J})!Z*LyP5}-S0ruFYcuA,zqb?-L:br@,_DdUV4)Db6;(rsFeYj:k;^S=7_9-iHck7-BT[+RQjl.NqXG|+%R5CQ;0Kuka;nqmPOX).E?lL`iygb+wgG,uhZWltsor[H%tih7MQ9@3jNKpv)#Py#^`ArK=:dY/Por:DCE[Uy7|k7+VY)X|`3nLq#yG6W?eA_:7l6HO:fHBZ,/7[y/y(3?r7n:8j4NCQJai6Q|2fD=FyOoC_)0253U+N08Xo=r_Kk5fS=q9A~PAOfD6Oax?U4KxWnBxwBwJSYt^AMqdgPsQ;cY-B;?C`z8W2LiGPQX[EISNuKx=K:gNS;AyQ59;}=m=u9x2mMWF.a5.+`u?3,#9kltxcFyMzFHd9Hf^6E6aQQR3174X6`[+(At9-uCL/s(rm3WvrlKgKssbpcl8UNY2,m*=f+}c|D3T(Cpps~,qKXn?s%fZVilQo-DP|/y2nt}Pm:S:hN-C/kC`t-KD4[Xdf|w#.Vkw~_VrVHSDGC}/3ZNzmAd;eJriv(.A|fg(s*s?nqJm~Bpdu)yh=!s.LWH212/,T@VrF8YstQ7)X(}oxX/.=Ys)(9mDJiHTl4hD(8i}APh#(+_f~JTlp,UPasfj6}h-jjMASo,nY9^XWN.A[4l8A~Jh?1HXiVCTKDF}*6VkshNXelY0Af~E.Dw%|/k.E!RDn^1TWST-^s-_8/sEKMKnUWx?XbNbm5~wJusH,nGXeo#/VWJvlpqZeMDoBW,Seg=ulqmutf+8v^Vuq@w5U3@llwug5iV9k3rY4,c7AA(Oilr!^NQNq60-7LX0;r*Am}#V?BA}|GnWCkNprD2*B#J1af`}q2YAULz0E/o|fCZ#Nf`p|4LL?|!0)/|:LV,oK3MD9(lBOvMnyP|`8HS3eCTfy`hNz/Dpn_Urq8TY@qGhI.85xF(W(JB%A}FMyf?:XUiejiLCTb#xiHM-0CLpF}0x6~-np,EaQm81Xf+?0Il4zESm?D6PqNtK+D5#.Upa`gmpkfLrhN7vZrlz7QLZT?7YN.,IC?c7bqL`|hq=`r(s-/VRnTe:*DGCUpX.KT(svwD_q9!7usDdP[qG_6fDq^N4qGn_!A}T1VC8|P/sUo1HstJmQsR)purey*MX+#Pd1ZV}BNFt(^gqR4DsaP5)W|D[?ib`o[DrkZRsUd(SDuS4zXn?9.nrebcs),M^nxL4XnV_JlstBZ}sE8[@f}*O3DGH*hP[7nM3aOZhn4qYjn3#fUf|6J%DWYPjreY#ssu}.RXedeuh=yb)8j7fhA}VN^k(wF`f|7:xMw/.h3L:EjD3YQ|WvPOgCTSt6sv@E)3Mir`f`O@+ifJkeh,,+nCI(6Z3W8aJl9C~43Q7v4VgaRT3Wx|vpri:bq=JSPhJY!cLP}.uWtdqaL8*YMDygNZqL788X`*PB0ttbcCW,42ifO2d3R0q`prxn=VhD:uB8Zx(f(W1}DwvukBC4W_sicagWGI**B3UY8TB4#V2x%%Hsj3K~ib^S[Vu/S)s#uAtsgjx~s4AK%3Mr-.35X/l1)!NI0*Q(tnUW?L2?UjBr6z%x2!J98BAKaTq?o8AP@;-Z.4o(jcj^Cn-?EJ!tf4=944@s1z^?T`ku7zxZ1Ut3)BfW+B0ZCXzptD[4C?yhO?R~Z7/Ssy/JFCcG#}x,*1-_cc(eskc(qkDl@-+HiGZakPZo%htJxTcfK@##:Go.DZA(~%G=^%Rv2j[!)#nNwHBVa:Q3d8SB_6QiTmPy8oTiBbrYZ^+%1=rKBAw3!)rB1%Hk#yPXZ/~H0oPb-xei5982)yNY4..6ab-Nlg-2F}YN+c|7_NCJV!;;5IZ=AG*zvPS-qbI9f,eBUp#O%.Qv0@Eqv7eO6GHVg6s~cdva+?E%Erqfg9zhMjiKz4N,Xkbn~}AKBA;.)iYn_[KP!wzLC.L:O4X|8S;nt(|Kpu_H!a:zZ8*LBUgoS5D-WkNBw;e-5)(m|5GfvTf-ka/p-q4)YGjWS^vuVh3T%f10F8asUUVO:w|s@CN2~HUc(debq+p6irpy[cT~j(rqn?=I%CNQOO,AqpG_g=|ia(zs)`K3n(BTvtX!e-sV~@q[8fk8}B=H?bE9GH.eQf*V2lm8k.O4M(h|wf*Y6Sf4GNp,J1YsDo5k!7#J9CbG?3vVZ)vU@uV;y6^Y%~9^UMA=HFIpJl=nybh)JOi#pBk5dkrHDBGvoXh,j/*ap?e_g`9s~CvGOVFqICIxTjRz@k_~J~P=jpb+/tM?dT`C^lhKbWkD`Mv8HC%VQ}c97O%PHeCaI1kVQVb05Z4GZ7eP2H,e`sy4%R%EwayMG2^uJ5iivG!)o.CfE|pQ,s-l(W.ndVlTh+3-)XDUgJWn^kJ%77w=plomY@,S@3q,5%f/r)Kv^#Ue?eUppEHmzzvI(|7tUp65@aGq~!YRDt1s3vHl7~`*bmO|xF,V_!avmzAkzL8=KDqf%a5YhMMIdMjU1(svF.xND7J#67ySS8}9QVv!D73K!5w9ASqDQBVkhUwUPAH_^Ddf:b_Fb:ghB#=_xZNZcMS9iU3UhtUjNs~!?o4S^:=rJaVx_W~hL|-VJ9MLgFBO9k=#shBR;6lG^Hfv[q}5WnG4^EFA9E@F^vf}xubE26vi^B[,K~rqZ[6j-DPchHvWA#aY~j2k3^;6j.hRjoW^V7hdA,(ZRR)lBA?%Y+c7^14o?3G+,3F@2(XQiMnqmVCe1u|du=Qf@eUw#-v2bS|VFt,W.4[44*w.FTjyOxSz;3d--Gj~bj9Ste1WCh0kXaeHPv/N(4WKN6BrPPipSR%+!fQj3`N[Y)/CSgNt5!Td9KP9Kv+MKWrNyjOrHVw@NB*l1XO+nK`Jri5M[i^x#Om7%b9LF8H4w*@bHTlm5b+Pz,k*W(Z+lAvy~XpGhEOZ}@WUNoU)NCG0}w,bzWvS6m+:nD#r-uT5JZHzOGGa:3gl-aY+VOzE:KYWeGng2Azvk;I4H!@:4ft}/uG3cShB#f+KAE9HHVz?7=7/xlUnYONSb2%+*F3LnRzP`M/*z5c8r3enm,E|LaHD`K8+iwbH_YoQ!zGR,23ukSj2(R_~wmLklEvRYQ*a2G:|rjw67:t^gH}3r/v:MbdPtP+VrBcHg406l`_eyv#t/CRx.qJyEqrD;XDUKK}3=?*hT[;h4Pteie#2zDKj!O;zdj.2M6sTn5}%bG8I2QxT!-Um0eT9(@~IH(Qu^_3CTqiLQYeg%)_jxXYbBK2?Z13EGYP/s#oAZ=z@DV/+_6=pVNi+ejghfSJlTxw-jb4xs^KdiZ}XLxWckWF_Ifz7Ruv}db6*TRqrGnEUmZohiv;WjqK%~(l(p,)H:3.4HIN3nUg^KuBM!hCP%p7+z%s9qMldZhB#ch0~uV+)f/PItx1q|6U/1Aus-B6b/Z4Nm~3(Lk+Xu05KuhYlOzSXOe1P5E1D+Y,_h;f1taqPITO`l2pyhzSK|E4z_hDV%,8;,f;%;GFs4=wcGQ|QT04|e`wR(,gi0ZOMgZje4bl`|HsO+VNBC`Iz`|HR(TN`!vm^vxw/p=FZ4(+eH%f`p6kZIb*^/k23|Y?fOBBs~U%Nj|.THo_KzI)Z3uR=fINU00Ga9zj=Fcx%dmPd6;UhAu4MY=*R%E4b)Ya85Je~V`9zJ.Rk1[Zm)U=3vUL-0g5}/!/N7r1Lq-fy8qc73O)W^(hx6@ktdfwzMwRTf)q2I%8,KNwE^RKt6=?IXZ+^ULEY+Q!_zxT@xWMOoFRB0eUhQ_-3uW}rBs*p/mC!e,Jl.:CjhpXvuG4#8-9`Q^5s+I*z*qn(XSVAvC;nDrKarE3Sh.6`,4biZ.gx34Vc=IC,b@*;3mQKi=RE47.dd.l*IoE!;74QEnT6deO@6OfwKYKK(7seHgHFvwO__aNldhfWlvE1Z`4P,BjZD-v6p40xTwCVROw4=5`*4;~PJZ(7UW6hgKw1idPv+K7M#-RK-XU?5B;gYYG_d4U!`gW=E|E*1g@?qqhKAhYx_Oj7K?vX0~Z|T,x`9S%*lGs}}=?rIwjS;~`m_G,f%73*R=J!ofV-@:!K;S@jS.EU(Tq2@ihP.2PqD72Mh;kGkuWyq~*5SVPtH28~i5L:4DGD}!1AY`UMpA.MwffNO)j*se2.+.ZOO*)6O#sSkf+Te~o_/zUa-0RU35d~;*(+p~k7s:~^i.q}7%O-;7!NZHR6/;,Hj^eNB9Qe,:yzJ[DIzvi;_():6WrltNid;fOjpE:/ZQ_v17asTHCM%ejq!+d^T|?.R3t#DMVMyEpwRW*.ATIwBBcrJE4|ly[?j=X[S(wquF)[(|D.,cx:DpUNRn`o/V8@`0;0,jjBP3}^(zZROrtHjpRk/2ew?fxc.*WW!aGdC0n%XLYb^8jwF:w~K!sz)sf=t4SG}:En?k4ku@42t:hoZo.fak2a%V_(pW`dBxKUoz5ZAcj`%CdYxW:9QNtFGjBF+?rh@-1O;KnBBOSjqwx~;FSb`u5zD%(_^6De^dPAW~:sl+UUT=JFWuC-bumF`[dSaGcKG;Iz%WcVg:gT;[z0SP%ZWcVy#[5#F!.^x8^dctVV(~x)WUV?,|t[EP.r^[RopC)#lBVW}PlIsOH2b=%jUyqu%[iOaS_8c/V)F6c*h^iXs-d2v()gIdGaiWt(oqR6N@zS:zOkOHtL`m[}PN(EPJ3U.RPskwM%D3.sDCx8)L~sZtL5;KaG=o30=T[qcBmEoy2Jh74@DNmn69Q!?gSvvCg~MG8dm|l*;fpJfgVE#0H;o[1F[u_=,u}:O:F77Nxi!b5,U)jxSU6,`a8,Dq7+S-+AN3mA#@%W^.h(CIu5Wosi:b}T6y4R@7UQN:iuY#GE[J9;zc|Rp!zqub9`TA9l=tn!?;.o2y}.v^Q-%-McebJtw/C#mFARB*2?_I;`e4E_JQx)ec~@KXSzqnk(Z~G_`pj#s+kg9Bc6~%#Cp5)TpO+~%yuV*%WlY8Z)k=a#6;KHTqEDUBDJWQq0N@mY1saUYIx207(6@OU;`[#c)mgcvKB?T!b)lN(opg-U`syR8IiygI4V()P*Tb|f;aQ=rkc01._r08*!zk@H90y=y!v[*NJjmgYu1M?59E%3=Hp=Ac;DMpm+iEjrNtvfb%JuGMVU4pK0!z%JWM(=T!E3GS+,1JuO[lc0yIad/MK;=0Gn_JDFP6p98)5tJZj+Gno*N3WoiG@?kVuRls!TE#CY3uP18nIGY}p6XD@I_K0ahl#wltD#Y,OzV%daZOm}`3g+S.dQ7HKkQ[UiE-+GDXpW?OXGjFVf@7E+F9QyxL:a!yro:Dl0eD`ktLXIGwZ:8LH7:Y}JuWuufUo6)[06sc^:qYn1PmsCuAir0Kqx6VF^)Ee:po4SPU4nT!53PVFiwH~(BYUb~P=0y}~Bb-=sEM^QVD`SrU#}-IOwk%_9hBqH2%r@L)Am=0[yiuHw*nmYv?7}0.Y*J0iLfBlr[y^~TTfPlo#8;TZRo=X0:c9+CQVl5(6pa*+^)zdcI/0bRD?-P;z06%:-h?BYyNeCSj+1k4xDGh[)su6l,IT.ZtTYDA8|lHf[GpL7cWpsp[#e6tk_R49X=I2JhKf=T5ypA6bso;Nf!^2Ca@TV(FrL|S1sS#XWevV(E+QP`tHUTZ[uyYOW=cjz)N_Vl+UFZ!b;Oj=5h+0d,gdI8/aw8EK_ZH/WRe[y%*rZS6j03E,aGH+2Uk!VYg3C-R^E8-9w(P!uz67AF`=;?NQR?TWA/KyP#J`KFtB}Ph8p|R^ZYt^bK|EQ;YFNi/MSzZGUP2TnpKuK5!D+Tx[0ULk93%B6B:?EHG/.Q3K8[@nE.#ahfUY~)Kb8#G^aZo0*e=/@qvxq?5/Nq3o`U,)CeF^R(u!;`sXV-@=*amlVFQI59t+o+83Bk([)4EdYmg!jN[62WRbT+e7+`C4ZJK3kJu=cyCIY5qjMDvxEj1J(~fsdUA/rQ8j7rUy1ARTHH9,Z:Vq80+BIWhwXGqGqp7B1l2XCx!;[*x4x`6[Gb7W|RK,dvVjN:0(yG-P9`DaE@-5zsDjGv/juK_H,jXGQMR7^/dHQc#*!p4.JjJp^H5w?}Vs-=?Z945d8:E!5CN|IP@z/*vo4^@,!N^C|wT;2Ydz.tYUQ@)zaazXM+ee0:[c7R/opOcPqdSpfkVe*nOsJ|n8Ae.)g~/uPxTvM2K`F_D9BAxjKCP[+y9z(PqV3+%zJEuv+yD1eg%e=bfd#=7qB.o3LNUmJ1Z5/IgKH*1MyQD6.2B?Y:f*i6+/vQZ*WY1j61[-q/p0s=FiYo.@^zP,wFw-@aB-8k8X7QyG4}i}O^iyz;F^?HDxe||H%k!OxEfLf5=a9EB5nkYqsGwKHKU;*[D,cX+C-cnB#6htU%gOtg1IVAZ0W,Tnr0YaiWqb=c70,Yccg|ESh9V`J|_)gi3TK5ScOtV*My|;BTpW`um3*_ev!B8`Fi:x.@Ht.w?VyxFV//N*nN.x:/2.E.cJysI(uhys4,|#V}X5REQSBhv6#!E?W|.t/R9nUyC~j6*k0Fr[x3P*Vf%3kB3fKkg@0`z|F?.^!z^vS`r?nXoCjx%v`u6oJ}I,f#y4!n@v.8xVJz)e%GZcNm~Rax(l;~?OFmCp93s:dXC@*XcjGInvby0|.c!Hvi/ozz%:_jEXTf,tGKezL8B6V50i36|qV4vMrrvKF6/+P*cLvqrCVk5zJ%/zKJ8RS9uCn7(mF68g`vj+~l?dQ`Pi:#@KepTTr:!vVI5)-`k;J+wjY_a_)nOZ?()?e0I_EBMofm.3UwpP7iAG|Z3}fnm[B[.Zra0NMxV4drau!wz=YjZrB.+C#w(NA.Zhs7hiV*wij1L[!OC!^TkL,ES7bIw)+63bgi4U#elDy`LY5@v-7^GtdOqFNu))G*C;_4J0mz^q4|B05.LIiya1.+S}kwkL.Sq7w#%tMn9h%HgO_d+BK!rH2K_eK=YF*rvrfFl;.N4q?EW[N2`y-j?S:}IXL`E*_co03F9/YGrf[ot[=Y20tn#uJhnvgb-Qne?%Jlw+VhwO,SmBN#/w;WTrBimu-0.+)oJ/`!wI:2:S*2[opNKzN?BL+`pC/gSk1*C59|0e[cyy[^`v8~%eVZQq6Wdv5bMS3B^8V7m;9l0~h9JE/bf%_FbxSdkNS_8XPPvd,uPjyQ,VEu-HU:s9//WmaR}eB}[or?*@6*A2LfXRyul*4rzoGfZRfqu_n^xvqQ~u~EcL)tZ-N@;vv+_f[H?Ruo-j[Dgf(+7Kd8WYx5GHju1qe[[2;tT[Pl(W!X%-Dg`eeV:Q5=+nk=/*%KOz=}hhgb@Uh3Q7SG*,OSz2WOib(W,Y771~7MezYgLR6:1%5Fi61JR2XDtYZo#rg,1~,[qg4AS20RV~nFBNCiU):63*e4WfC~h+tWRHjm@!6g|je8_SRx42/iC+,%^|*%-:ebA%FQG5LsO+bHIbiBAEo3Q*8j;RBzQ*cxy?C.u/5%64jkY`L1#zACuZ;NKBM[wk#Vx@Yo15x@)vzx_lG7)MqZ#Y3T34dc+^n/jYc4*iDmfS#_Uql([-tnsDNC/B_[YD?8)9d-Btk*xbEPOrB(7x;b=is=vaKDv^CNqQSP@ifqsaMzNLLJ+NCo[^rmTho9oekz9b7sqGizOyjSZMo:jM*-|VJSpk=nn[d~eOdKFInR7oy877R480E/x9^4a?u^Xm53pKLh%=ER!g+iZ:tS/PMzFqcXLg73_N/bMJ)wQpv3or|v|fXJ/-aV@`^OU7:f^+_S7TwS!?)Wp^Vp-/Ez`Uad)_Z@FnVOLl,b92z0`)qnZbDJx;T1@O?@8L3D|(B2t6}NEk=?B)?yWrVfL|Kf8q}LssF#om7Vep#K0~P0Ml_x_1fQE^Csl1l%=qngqLg6OV5jl57M.TX.NYpn=**#8J.51Q0i6R2Yt%MX!~^ET_`eeLQ9AoMA;dvi1z0|[8%|2jsf3E1Q%Vzr(UiDIKY%gAxG~}v/=^700bfsF6mzKt).wHV:L5WICCI?,I/y4:;k[jfiln_p;SK(*YD0VKJhL6.8(pY9he_v^H@AxI(Qxi*sKD9.0Lq,g^5IIl4XR@lqdHI`c[GJZ~H0vBt_BW!xAxWGhLix1lVn0P4;SJcyxb7eZPM998ufIVq.Zhr%w7e6HgNTZQPE5-[%)1LHBDq:GeaU!4^[(?.#C_yA/,}6F-kja~R~whwi7|6SscGa.(6jXznw)RK/QPBSN/p_q4H,8f/?ujhh,o#ixS^:%oNot0`[;mu}AQJEYpnfSvte-PGf[rU`:|F|m#(,44@2bML=7wOjSq;,1?T;K:0x:10O(_8-|Z.1!GAz~|36.1Q@},~6:6?j~d?-VPss%VcMQ;%9iKOF8/(k(5`cA~Tade@zZ1C(pHjD@5[yJ`^m?n0mVeIGwn~fRh~0NI4Kpu6z~cRUSJooklYffwK`vnU*OE^1B2M0TOQiKfWB!yZG0|/GAeD!):6`hYc#XdY1e4#dI0fa(v^SILZ-p%Fz)VZjhu_c3dfFY3*C^qZEo#05sQC#2xVtXi-W^7r;!5t6[+VFXW)Nt-l6Ap-vG=5@rB,0VBfyTy~51Nd[L5**Bb0I(0`i*%?PC-Q=/iauB%TUXy+_XfG3#_?TdTUP;X|AZR:k:)lVy:j^%QeN;8QYLShaJiS_H8VEA+fV1XBckPLzVju;Xbj?GaY_7U63uRuU3n:m%)m0@UGIAV2sDdL.iVe1lV?`uRjlFmrh^e3!0*z@@_Zz:Jr2EWoW+p!UuPsg,Y_,5T1LAChyW[hV^:8Lmrswr2Cj[yjh.=q`O*A3o=Gd^gEXvsK6[bp*JcQF3nUFAIn8%MOF}mY*rp*p_yQ#j86)2Qm8fYW0NLGuC-6sEgU%P5}XcjEj[b/QIYAlHk4cqYtPs)4NJ@wP:E:cY|uD2YvVI;Ids9(~I[Z*XD2uMG%TBGpa=nVo@YA2V=jn8HtQPV?Xd,4w}!k;0ThS2W)^u5#0b2d0[kWM%b0^J+5?qJm_B|.o8L;=`AoS[:KIc6DASYZE(Lfk7bje}oN0bw!HlhH[4p+gEsSjJ^Ry)9^yPzeNrKzF2!l8ng#3JzG4*X1AgF`gF-9PnOoj=78jIYIJa+6aN?RtSVgW/qtIt!J9pe6ZZ.PULB-:YqX^GQ6PS8Z1WAZb0EiFl`womX4!Si/?Z[w=r!(MPNb%L?%2a;TrlIYHS/V5LO;PI6q/9f2Zf[C[r+kN@5Ro-,2f,OBzUe;eo~d`1fXGhc5c_@6%o*Bv4UKG%Az|`MV+DGY,Qb[4~zl+D(dMlk^.EW7!znkZvT45ss8f+UKS-PnP=6C,9~2W#7#`dF1Jh4j-=wKvHZ6/_,p#q,?/jcNq/`+oXd~xQP/gT?k9L#fzZ4ftfht2ke5T.uhdp9}F,N3d7k~-);5ybuIr=@8x[J#sRZ/XY7d3[voa6/M#LTN4y*!P29Rs92i:sJ-zk?rk}eE1%xZB_e?^L1Uzs2:@an_S+u7xW5[VI)s?:7;hKqpBlVAmH-^z-*nKeYbini|y@7d+YSsLI:MCf_:4Iw=o#V%};F9ZCT0U8?j@6mh1|!_JVQ7pl69^ty-pst(m?`4B=ZjfsIZ90H)%UVV?nF+FZ)cvJ?9`OnG7~=dey0l[8a%yBuCS)%PlU(ND:Xn@fkKWeHdlf~,UG(DASGJk3pIg*08,kw5@F/~L18C?9#n5LUkVk4)MaJ}d*1Jh/l@mJ%0.J#`tSJ%6hH(n6-8CB4F^,6!_8xCgoKd_1To@l[5f,Mf6G_9IG3l[vbyY,l24CVS?2?U#,yA8lMzcB-`Rm=;+N,`rrEomPz[}m:0jGb*E%/96gqk1-??xlv6@-2h90k+%~3=GNMNQ}90|RgopFHm3k2/ci4~gX8IxmXNMRgfUv7G|D|UeDN6O=lDMxO7I,5#FLn3/QtuV?L.6-^_n;XS[P^cOe`g~IYg4`I0svvapzflVqldT0_H;.s4NMBX3K_V,VG)%!`!nXF[Fl`/,nfKnE^Limbj4ZW0EM%gYVNg75c=H7=b2aO;Si,5xdgxzGwNEJ%ew:B:fYoTJV|Pa!=RiYE[UswFYq!hjzRq32,l:Vxm0X5U2J~LbUAQ0Doy/CxD9sC%ookIc9P+kqby1.SLxRbStwtW*Vl,0qHSm5~-Pl#|e.C%r*5xJB@C^2iUUJTw_#9zTM#bhnRl)c7o(.5g,g@GTdXe1MYrHIF^J2A~shGz@/vUvx_rRYNhQ~Pw0qrUxI?J*USBtS;!Q=j14ae=smitGwcEo%x+Xp3pz~D_3g;51)V;0Lu%*HXGY,tVOsK|h!XgMdN.qSv_cpf`,!m/H`RP1b1BDNALm*lXo#j@t~H/q@13K_6jS%V`WQ8Q#zW?0}muL,wh^2oWx81u6^[s*aZjMh+rTXHPw2NEyl+%RTat6b_Xg|E-ga/IF%:g?WS%CQu6S?tx_9`==hAgRY%!NI+A=cdc;UyKCa0:D(O0QaOCE;xQ;hRy,=*-|M[M`K*DjyOEvAm8gMwCen`BV:~uJXKPi5AJ`}epiZvKOc`2JH?-;o~=^;S:+9jp2oMwDCWY([MYv,4H/?6JeWC+49Z;5gSj~wPEm=Z%Z9Cw:+X4T7+7A.)dF3DQW0VfW|1_[vv;(DsI|/!xuP.;c@#RqMgpcH8+wPVJdc*qdVZh8^yhv9=jwlwk5A4mx8}Sa1?OrV@L#5jPd})!ii([sB21)u=/0HM,s^/26NN5uzkz=HE^vVBhkSErV=nEGED|5yzgcbyq?`H5k8@30=*o.ztk(y^Yw(L+dS20o+.x+oKdWZ#DGZnBsKmhDGu4GKUn0PX4I[7W`RB_BiwKdT2v}YwxL4EuOfwT+6mx@IPXUvRFKA:Mjn!MC(WmUHu=)Ph`f^/H,nnFjxAsQ:pBR75@NVOP*O3=;UJpiG_4Y:SzsF1d[Ho[|A1}AhMG5GFgY^SG.aPRO^y?bQ@QC+*?3pOwM/v_lg#WarEo;*zL:?J[Esg-Co*/zq/3@#zUb;,}jAN;}j0T)Xd}@9=P#@%::(zxNbXX_4dw,;UN4G5v,B9Z9I*%=?`xhxMx,kQ#vf,I@2Kz6VVTrbM.LWBWFY7tF)~EaR*-2k7S@u;#8XmX_5oczW*}V2nL)A7h+R=[#Jj)V)HT/3Zq;Q!5npPs*w0M.ju-Ugf?,Vgr7(L%*@DaQ~YGpO^t^.8H[~53?;zII+9S[f-^vr(DzOgu0[H4ELuGui=uVb*tUc8=f*@TQJr)tUy)LMVcTf6Fx.nf._OY8[nsxHU+l^)HXlS^9cdkl/1RqSSYFUtSAYWZxQ(YNfDEk6ycnp638duu*5.:zh/_TRH5j84U3E+6OK-37OW=k97}Q1eQb.iSZ.vs|H@h2YZ!J[.S~Rdy6tT:M,#;-d~Cmr!+xUMMQ@XIO(9Ls%?I%z3K`s?A_-EKN5=QdjmncBLZu*uJ_!jt2uZtfCm47G0gqPTEUl2QeGx;SKDf0BvE*D};F}DG(qW_4MlhnUu8K@MvPbfA_WzDE+tN2,U*e5JHI@+v(W[+4_OoEu/GTeY_U-ih~`?j(AEq)mxRP[H2,t.fZ/^)BNvz#Z`6ou+77+),1eRLVCH/eHNBr(VKb0s4,5@,_F1ypGFS!.zn3S/8^;~)t?0BAa3j?iB0(Sc4JEX^d7^o8gB^yhu=IfT+}wwib8__PcQ4^05#8B#,Wr!f*%CkT*:f`n*JRx_wM^8/fLDf[xMEMd0`y2iTMb,fSh7Ip_VDMMp7L~As3PJLej;9`ePRtzXos5IE;#0*i;E,rXH~zJz@bsWKBM*S7oye!_gHf0iW2e4gzA57BszfpMN.!bR[l2T#cAQe-w;n8w[ubQpVL?4EU;[u2EsjyN%Yj[E5GF!t`y*n*hLTi`@B}^BHLKoz=OcKCv6Fs8/:kG;!LZn[z4uOQHXseE-%XPBEwIh9/U2FUd(!y;m0386e-k.HfAYB_+lhIYMqwdYw^9Nu`.hZj1B^%2U[|`k*+xVc9W[94jHn.U)0iLd23g)NXeQh-yM!Gg5LW:vAQ[PaX28wlVb9O[i?0eIWrOOMjhAPDW/4iZD===!qR^kQo[G^Iy[`[GsX7Io0b9uahwoy@,xTNqsjS?Wy,r.X1v+#u+hRyJ}~:D4)U*o8YR7p;wr=?-GUNOOD!omt7,u1?;,7N9,*XjF1*H7QzfPOD,Q,RQ66L6+nAR2!mxN7DjLxm1zS:e=fV4?qOTs[ZULiny/7xfw;[}!ShW/n`.?W*L43G3u-J5/7Qv=5!;OP9P!-J^WJi9ia1u~WE^`K#X@=-6PPj8Lu`afBn#%Z/z7(Fb,j#mex/mReX4`;AUF5s`YSMt``ibk3wwR#*yja#VEEa3eg4.6O+U[=Y9XJw.+kYdo(`uwJ}4bEP*ATt(~UNUaaqWnifdPZJL?-^RaM3halhR9I^+F5`sdf#^5n1KC+c~lA1Oy/EwlOOzrNT,UC-,sujl@Pa~a@0Vy~c@`0^@O@s=n.pp5Bot.=nUe9z4DxcHI/%u@+=N38g8j+X`C6%fe5#G+%eB#Z95x`6OU?l,}VpLgv3pRay5(B?+Yu/:T~GS^p1K[ArjI8!DH;b#98ll_7s@+CDwV13:zVeD9faQtp`t,NsXW%R@A7?`|NVe8iirJ%!4xkBfJpUcHtMGLRBJh!}Xmd7Bg[.(rz.dkvqY366cHQ8P@V*Mr.7Q,2OWv7^*NQ:D?8Pe`k?l3|erVPhj[NTQ|:T7[uE:W+e#X+1[;fZ=L?DszCB;xOdhe+F)Y},}o3.Hfd:sydlW9Z`@UxG-6p4Vs.3`k^`j9~)/o`Np.DH3AJSdc_Z0K|APn@XwU^nRyV583[ppELNU))VSs_0dRT2rK/x)j6y=XbzK!xphdD2?)j*xfOEKt@SIFL5=BFHa2ECHXC}jhMu~B/CJTn86tqyaaP!xnK;81L%4`n7E?OYb.doB?Zq:JTE:9CV9MjF@y7*l[S[F/hPkTRn2w`ir!vNI=8P_5?d4-5%Hdfml-C:s)kpmtn#f7CjmX=pXh1S^sm+Z%cEP@%V[%3GJXszidW|ypU,n(?2ljuu8bryEKn~BNhP-.9kHE)}6L~|f9nB7:TYV6D,~V1=Y.wS3`;*v5NFosnwi%42HWXyZ.?l6(tF150@Wnp4Z!Vd#RiK=ju/S5ubBTs(@#J+Gs#V=(68F@!==QU0QNdB.sMQ;Ou36Ag8sRaO2pu7;_gKF(+.+M[1T4gsCIOI?W}tUPy_gc3uM#eVn;Z?8BiBWY3[0Ki:^ww`;|6O^n|G%EoY.l11OiAP^CeVuuT)SkSram_gPZ_CCPo|)@awe)!yW(4.A_#iSds8SM*q8s)l;=zy=wu0?U:*xO*Cb+no(L:Ucs2oJl0XZqRX(?jW^dsOb_jw,;eZ_!wfX;5#+[~iW3LL-Rp6bZc.^9y9zoslPEEdP+QjKo6}okF-bX?vM!ay5OJH6nz@r[Au4WCKoO9F4MMPpTIt!rhYmXDr_K9oZ2=ge,c7=1vW(dS=73XhjT,yTr_oNjFs9w+E76?8t;^GI_`gE?,m98_5=4+W;.;.yc.4n?1j8eh7K:.d84zNoD+9=PS7F#Ts9irTc5sM#f!%8uB~H,KtqY[EZS(oZ_Q*ybckOuJ77=#gr|!MC4k,q-Ix4A9M?uLLDCY:VKyc~k8F.,J6:+T+g[N/DPlHbCD-!CY6O[o8t7K/#/7;.Ee*dNw62CtzH;w3oggOEiCyOGeQC+}M@@@zs=Hx2@Dk4isKLa_XoMebMb(r2gQX?A}hgehxeHM3@n**wK3r?gH,T-.Oqis28Jej6AR/rWIJf[Z|b%,E-IvFDyjLF6@!yTP%!g-MA2Em}9#)_gKItM@/P8DW0YmZ|LC7BV5TQt2~Ui.xqlXF:rP@Tj@h.@^60+pkn0`xo^G3MtN8hf4UrRpk3*/TDK5L`t./eh,9^}8SaPAxT_*W2*n7^Lyj61pae*s2%NpJp84^6:~w^7Ge@h(ftSkn`s%c+grGa@_NZo2nW_Zu)9Tc_76iiKwuZ-WAiMkg*sL)x,SiaA/I%:2/Ow[P!X2#;09rjXwb6+|0n;6gUm92yWOwok^HVlNfJRV2tMVb++1VnsU.Tq/KHqj6p,%AUs=|:Bk(UcXf/94sP!:vzKX9,~KwPa5*g-824u,IQg+e-!`_,;w^e+n|5`vm8cYo3}DQJPdBSM@4!0j-i,hFriRBORM3/tB~(2k_1`;tJog:v62NG|oJUwwQC?Fk@0jyBk/jt5a`K3ZJkEkDI;xJ8[#h^gwbs)*7jKNCE?T3;Q![mUhDdqHSKh#mHo=cFoQ72TT%,K!8+2(ZiYvP!ZLY}CK:8R(dd3=q3i?3|SP;?Cn(s.t3r0+Z9T=KugpG[2VZAD1HLfs-Ql/MVfe4#mXYTfXp4[?4r|shg_vrgzll|*Y4ybd4iv?5mmBu;X_m(p^mAzNKz2~Ok.,4}[^gP:)J_Qq@NsvJQ1XNN8I5+aoXScVypN)t1Xxc0M/%ht@Iend3Om??H96pL_-nt58GWPd:aQ8x.9ag%?JmdC%U!-Fb(M8OOfdf^5hR8SSwmPc7NRVPr#Yj==^:U~M-/ZUJNcnpL+`H_QBJ0FucFZsL.^4Gvx.XPGFzU%kc+~tIs51.FoE9n?@~N_|0Yf9~A?+Wf^Cmy=hbF-AXc(`DiSu|HDm6kqE=2J_A}|u-ak,n+jA`/:u-mUHd9X7YJ7NgE?;wUyHq2W*-m0kVBnQ=Ufs3w,OBlo31agcDNkX;s64cRXm:Ccs59eu@xV^k_CU@hmbCn6Z/U/WxGnT:-6j!`8:_D3bjm+Fj^n2w%Z0%6@Yr`w[(p#C#JPlyZGT5`v4hBfgh@8wYM*2cIgQ|.N-X*=o3osWmQprlv1Cjv!7J#32resH1ganeN2G4Ueh?DM3?^n/jBaVEaM^ZF4U?[S;LNJR70@_u;q,NAO[A-WRKAFtQ9!~}1#^)%}R@L%p*(M}Os/0srfB3UU/xV21nf3Sh711:r/-p[YY.FRgXC^#uh8)vOZKrl=fs?[Z67~(_iHb3J3:ZL(*4JVki0g(h21+my2+@z,5b@|_zW;x:0aBJxwYc*`xX:qm[OcJdC9x5.Gt[RB|Kjh5RieP`qF)a9i|+L`u?w+vvg%l*1?HUt`qr-)iT|4m:whH8x%?}EkouPqff%bO)l_LJ7pWAhVqB-_MZ_?RHPb6*W*ozi=HmPRqqdZ!vaBI=LjL)?(%Se/p,-c2r5^7@=HJbn2nR1I:EXefzm34KhCVeczgyq:W%_%UuUn0|A#5UK*3,5Ni;W/~v_/MKZ32i:rC^vR/e;|xf-_RhA7VCWZiZjy94Q;h7+esBHNec^K_}|Wjf#YJ089A1DPQ8[=J!y1D4e83(#ans2m,gTN+l5y?#!^Rxij?}y8E|L[V2C4:f~72i_+r;6b,QP0WAiZZaB%.0hsyG18t?lbhk!~R1}8Iq?X|(g9J!gL(qj;UF-^Fpe/@|[X#,0XMf@Q/FIgndo}p8@L@6rDnkxu?`tv*lUgc``agZZQV}76A(Kzn_mQ%~#FP=xG2gS.l%nZjG-zVNH+?[cOULlg,1y*_MfhI0Vd^`NQBS3nm#gH=@[*3_ySfzr9/*9?/6-}W:,GNRz0`XfH[(SSdfHz?.S2N,@lTUR9|+~.^.~D_9Wr4JyA8|jSNe)XZ(nOtoOHCKo7@ciqq_Lb//[Sq%Lne*-Fq:+:J-l6bKT9CE,w@ggkuJm%W!9uhJ1NLr+wf5U;6h}SloNh_},0;cX8Y0;nywvJUNFK6n-OfS=_iH2ZTfOj60075k?q,b}+So@e+0(SZT(%RDa)w`}trzkKkpNQZVp~Kw6t`JT!#,hP2zVtKka5TlicFPyC%Vwmn9%?=9V_%ae^psb)xA6pZtyE%Lwah`[?sihY-O);bL+jc[Q-L:7H.wP.W9.@?ZQy~*?s4n)i`UA~mt:1xZ(%XQp2!M9%rbmE.7c3xb!;n-IG@@3g~JGx_i!fRx9o-t6w%puWJH|wLI^vi)5zj:#XMrOx6sUK5(DIY5^l|.13udwytC3Z|Qno[7KsdGFB-tc%R?)bA3P[f-dEl_^bZ;}m7|DhZcNO/oIb2Gp*+M%[.4V8/,-MUF)tR@YuIodaat;-o%j#7Z1yOzu^rNx,tHq:;W3mnULQFIIXwopf[*YCDF+M[i_Y7P1?q!IZJ7W?O^h_cu,xj=p,k(L|7FI=79(9aX/2l;J}[wsMhQH:Nw?NQo8@)/ZC=)G*MW.HE)`X0bt-6.xGHC([B4^7jenk#1Rn@T`(=d46EQb7:wN3`P=[+5IR[C:Og(jwvO3+weP3T!C7cLku/giv-Ju*Ncm1g5rcbE:l%p@(0ohg;jQUFzx3PT.+b/HGGizA*8M@ZA|^A}FMm-E*+ejmz@k=-|(Zze~lfL/jsfX7!#y*D6uUuM4n*0khHg6FRUaw,t(JQhoDYQfY8VLG-^jBCTRC!TlFTRE3[_-GcPxEw2ReUX.==l(#QqLAK*DKm66:3S|r3gv9.I*smWiPgH#nx[rzg?#ppJ#(mG1C2DKFSMs-L/Fe1eJs[J[V5vI^GIo%[*668qI0,*)cWfapyT?;DkecC`gyDQ`xN6X,przHi7g?4Y%MmgU_m`5x2)^z69HfiJ;}nu-d1i#8/Vz(1*Llhv8Wl,-3Rk%0rf`bETCIT;cqCYbSW^zSr9BNPhisyEv*tKLa1)%c[s+07sBTj3c#;}?xunoQPqPNTxK6t|:!JEdpQpC,=OKk?`W|8gh-ISJ0Hs,78n0T?7xm=6jh/ZD.:vmZdbfr.2BeF/Y%F=fc,JclvdO?ozhe4~cnkQ@K.RRLqJBN1Pul_fdhNTbOhok85+}6bNz~XkbyIbOM-r6mim;otmE)TC^sw-lRJ58.tB1DdljIpUWt1Gx4Ypo!5Cr|C2@NtH3r[K?aq5-O(JM2J=[*.^G)(t-D0`u5iS4kEk%jxl0pNFavu9pzwY#2H?yg.G35KBC3FV}39I[_1wZTlha,g[A3P|_Kh4|s)A+i?j`Q|T7ily[2%(LStIHV;WIJkJJe?x7IYU6(Qrt@h/KQ,DdO/1_bT2eiKDW-%*0yV@qUsOY0sVlw9n8iYqUn.xn!tt^1_rgd}Ap.mZQo5L7BMF6,EojBu0;mT9HqBgIQiKvTef5S~wE[K-)*s3%v,opeBWJ3H5,Gur:M`sp#2F#Z;b6/-Uml;6DH9HVL0[2bK_6b:,-cO(hlrSk-npk|z_0S[cZujoy8c%;e!g5QC`Q~ayPRX|g?Gsq(O1UG[aiZOJ)olKv%*=1w-?0PZdr!xAKHZ/kA[Q2Z%4jBYjD4Qd1#`-VboiPy0G+FhlWL9D;uH`:r6FL-aQA.c8c%46:Mo#Z3`I?z8*VR,p^n0-/f(:Yw_pRrx9ey%uEQ.CS}fl,k)-wwRuZZkrp=(lMi_eNy[qkh_F~Xp8smQv5?eIE)+5c@y}JTY!hYu)1In?qDQa7:LGT4goS(0/f_fmo-WgZisM?~4hORUibR3QTd=6:+@qs))FLC2KufMc+fn;kK5VI3_xRT;:;XMdIap?lw*nT!VM(1x2R`LsAXJXIXPh?.KTA7wBk#XK^NUnGVtQ;erQ_2cuC-3l;YKUdevHs(E?Kd6*cuvWd%@,}dVghIvXjoB2(nk5gckZt90fJf(V(nxB5[a(BDyslKC1l?^DxvA=(^?!3iZK3KtUVAtSk;wR_qEoW(Vd87bO`8@duN5*XBH})t9Mi#XD35D^+S0[@#F:M8rWP6o5()C#(C)=hV,%C@A%dMf`A:,Qyy)pja5d_N~Fs@i6Rw/cn9=uT~QyVGZHt/;.mHUqrD_7Aovy?lN@*f,Azh94F@m%0B*Mv6SN^r(OGba3Ue6=Ci[CVmFXVAlXRv7.jb7RE*Rw9#m)HZ/lx30[I3no(?h`_)BIGnE}(x_`=ze6[yYC:Vh3nl)?lPBb)C1d-0!vRx#[1KLUmOQv,e2Fs_%?sP|Qx?DG+a*FH=_s;`*DIEZ_2^Rk_/nVjexfwWb2Zyvvm;6z8`g9/e`5zFVj_Jrcua=}9re)/d(|6dA6/h?#9I3Qxm.eP:Ks^o9-LaLQ8p_x:~T1_)0S}[6KUWBQ:R:rP_ZVIbW6MpS?3,6[(PHr.eR4_a=8=8~qu-CXiv|,yPI2l=O=pvHvlelrZ%P|6@rT0uAl7Yy9w6Arz@aG,qlrVmt%eH1W[CM;16,5P4E!b^9jn^7hZqwYdg36ubvx6ZSxAoaLkV#lDgYc?Xx5u}SXjsey0|m8:WtxI^IQC6Zlzpz0^^gAW^5ZxR`[tfklvKy:hlki8f^pOC/_Mf9AxrvsKzqACZXb:*lMgR+?|#ez-A@3)SP;8E,GUO;%^5u376Sh/Mg3BPQ!(X*/OaYVR~=2sX(?OUn(Ty1cEv,|b7c_*wX:s~!Ie[S*Wb[#@udR)G51b;Wlj.^SKGp^4;oBe1?5,~I_0#q4Deu~k~|x5oO-cmoGbECg(tHa#U8CvC2U??AhMgUwe@xM%R.N/a8*Sj:r?7@!+4Wh`JE[4x(YzEsI|%[_H6N7i8UyfNoBF4,U`#qZEBKzOp(%[ApVtJdw1a:EW8y~pH:=gcCwP+o9BKoku5pwy1d+98B8-h=2:~ZVeh/1n_MI_Gi(|!x(}2Trj}b?RiVX#i0qJmBLNL8uV^q|Cf8=NdFgXJ_D!`h*s[BhT/fGi+h%LeIjsa*TeEJfg4ZQ,cbqudZ[1DJI8%#@i/c2x@.`4R@4^uFe,ClmjIWwACkn[[v6|AYi*sm8#_O#-pASmW3:#y_aFOaz@iHvErE.gDC.T!;TYn./`|%R(x}BbLzfGCnXpLEN[R3,3b.6l}IRC#IVY|NzgbGs[uk)M68:!g8_WCIq[r2_dRENoYdXFlw[+Q}@h4sF4wOS}Ckg#G@v-3!Nyt?[SxJ^p!Z|rY@vXVnZ?}I_Qxke%}#?XS/4K-MoBI0Jew6ALKwW(P`zs~!vFB#G)0;AC0a[`F|H*,DVG@K^}+Pt;c^obtoTs7~CTJCEG530=FZJPpzjxj9NfOyTTd6;f~%5[ZP^4L=RF0}^b/4e(QQwkfqaAE7a.gS7A:D2^Q=}Py.*^yf}^jC}H+@`aTqG?3,;L2qcYCPqaMJC0#[(u_kGh5fEOYW2h0zIv!o1nKZI#TE_yM5w)uu*[aGrs3%aL[KK@pxN:Lz7N/hB@+-^*[bS)KWhkgNb!^dQ*Ne+@g.doT3`Xt9w,#.wpNX,xRf8+SiiHzOkwK;h8co+I7f6d@n1y/nPP3whG0Fk!29N0io[Z/^HbB-s%XBPS%GO7jyCGFPAIVZ8K/UFEd!uhA@5E(%P=Fjmjq~^NIhC*vLUuV!qzkaw1v8u+@_f.AH|QcJf+awdd(#@@filYuH7ocH35(g^:E:e,pVC7rzkAblO4!3@E^;9~Ai}6Ow4nQ@d/=2K#K`3fhAz,;)aEM2bY97m,)71PPQa8DiA%kH1*Z=DnBYjrZe%9B5)x;(N|_Ubl-UIPpIh+12Bj[U0*Y`ey!(e=@JDz^Num+x!)AXf+[`L)?2hGCcTv`(pUdl6?31zsrjF9W_XJ#b[i!WO#g:n([(zhlZ5#.kV5r8=*ZSFZ_Lax,UnDpfuM:X}@O|LiprA+=2O@x4IbL`a@)fe}C?H`.VW=*.|8|UI-8L.*kxy/NEa_9O}V}-LMhh-Yw0gRa4cZYdCah^:ek/gEVEGZgYEcz5Fz;R)#k:=iX/@DGj-MY(6Cf=Y[Wy@.`2c==v`D+IG54@W)AAebmj@Lc3o.o;b8!tvm+uJ^IFOBvv,Q`L27_CR[.R2ENjm?Z*b+%PIk.!Wuobm0fP/,,!:OM8wiNpdOesafZ.-^+OgD?0pXUM.UsT[An!zjI3ISu,?f9%94;_gKRZOOLnW.*K5RSO8s^Xe#PUb_R2_.;=3CA#4^`Ba`(rwbYQVjEzZNWK=1EZoy3^^OOe4[tBQwa4bf#+T6AD0`D*M/;Vvu%@Ln1+!|9LRSDxH(tAYsQ*ks~dcj3B/PRX,ynyUf`ruG#eS_|J+1RS@Wyw%`nqI9jzNn[[(H-zO)IzyQk%024VhRMqJGOLDnkbB^_.V}A3^4zG@UoNY1aTZl;mKog~a~q)HjDl^qjuke}P#01Hx8:JA/xW0MuA%L6!9jDAYts9/mZV`i?.[_fp?=H:Jz;C!KT(j|4(dG)#Tk):sMtm(F0y=rcDx|jm[!p%%rdEC7:wagH=#CBIzP;!GGa)who`}VVO3zUQ5V|RpGgKA?tb!v5YLmVXv,X7cgcK:XlQS[+1S[DeAI6_gN=sLHmrhNMh7|LJ2dZ[V.R=5Xu+=C4C`DKqtmMVYn:?a=dKJEiYXPs*x0,_kb_mO2k[m^*(!^dmdu;+3GEqZ^rsG8QQwy4jK6-@Yg?,9txLsW4(6DdTVGY:ZgiJco,a6BeLA`B*GX!r%Vpl%Ecq(KiloRf9kVTVtC4l:u;gSI7}H2)HQ#DTdpXM8^p}r@Si@*Na)Txcj!mTp8EtHg%55rgor-8i;*},o[4CUxzgtfM*JbN9B#q#rniv)#h;U_agJ4nP2wZqS?qL[/,z2Vx+H-Mr1wxWw_*dBti@%2mLbH9;w;Po[)NWw42TQMRvw@VlXc)eJ^,?1tc/IX;E|u|(1ZEVLkYuTKHQ1/!L9|B[%U0TPgQd[5fy*I5vr9*mGkq6-4`hChK|(}s7UyVjT8Sot%RM[J:3S1VzE8K2Kop=zOKUL+0um(mtZAg9v!t/%UZdtoCVE4wQ9SHTzYWhn*^gT)vya6y^QxZcA)sTbxQdv/h@fQQD?uR`wiiWLJb}9FSbY7JUHMt,sN5}vGV!@i=tan%;}_/|HFmk?MD._V^7ubt=[C~GI,wXM;e=^1`Zqx[/768iTDx4gsg=d41rRRX(QSiusV`I%,b#%b^+ivX#g9n6chb006u7iS7*hLJGYkPaMbx-zO6P;SX@%lCG,),tT@SNJJ+L162G%@W[#IE7PQGyHbL(PSTTSdUChNDnB=vO~8AGd/oOfxlV9rP%P61NDSC%rshzmOjVVHwN,=!mH,zU%v@Ybq`ftp;a,LZ[Wn!bJNxRIjI9416NxCL=R2f)Hu1}GGRHIWg2g_e6IzZh-1p=@wnU#og^=jX3F.Ev_hU~z7QjZKT%-X|HfCSaWU/l^}uB,gHPR^J+LtRj`BTkgLIZX4fql?fRrmCm!iqs7RAKm=P}3+(3^NLuO9qlf5E883lH/mA5nkwr`0u^@aQf(u5i5-d}9/h6ECO6aUBpo:o@nG}HF?jf(G2xACoqKIr+TI-Ejj2v-yC61E}Y=lL8C@:GBG[j7SZ`P3EPw3wDU7VQ5J=ceg)@r!,E0oJ6jj/KgN_M*Gy#eTBlw%xJkR(wcHRw?Q;juP:I?o)CWE?vM?2C,#[(aj7y(`q@a*9BZOf*vO)x)`Y0287WGM#9o?(MSTj|RB4%d,O[hE5n^g7kuqO69.A9MP0w.O*R?UR6+6,*#oY^:!O5W-u;Q!8x,j@dyyTS=ENP(nCu*8@X)Q#YB5!C#DEKOJTJ4:s^q:;L5~W5a0B8!#E6cM6lAZ!X2K^9;bu)WHiP/!wBFbkA^FhthefsghtMvO[KPX%c?9Z8?z%8/Qc?v+CKlE;@.S;Bd=%S%Nv(50mX5E5MTCZbo_(@f%7f)Lw8iJRg^lx#~}=MZX#Lv#8SDIVbxXgIajHqM_PtuF:#O:r9mAp*6olu_BUa[ICi@1DgDQ13#mNgLm;Yfcm8q~jJCczdtx:~i@F;[3gf;DN`oa+=,i_,j=uOBsUFdFSUi=sx}DFl`0`NkqK|tk-F5Q1A*GqV5HPmvOYw.i3eqsI3X5SZ9y~Bw6^I|Tlyw:i2*/8NR:-+,Mo(3bFJ!l4#}k/G;+7?_,RpOP;Vh9Yt+uqC#YRENrqg)/WvubdDRZkY[cw%o0iyT/!zjWFbKgGMLSrnWIvZniR`c|G*Q[f9?azpIw^+uwbzw[^RAW}z=li@gtk)xb#YTi*x=Dwla~4#Bl?PX3kgogG%0sJfbh#%0p/QBpQj-JPwNe+ihwtBbnF3GVQlgl,42TW6cX3@zZ-WmjlwyAp(KF4~^=;X*EW27qS_V5~A-(A^r9lD=pq3yGtr`xSPef?Ik}Kn-fzo5*y19X^Y_KlX%#mMpXy)_SUC#O`TzV^|h)4sc[rlt.@4e+!?UOQy6S6o,7J}SB4:0kVnIEstfM3Z%CIm6sLSgUc?tkn1KXf.`bUB^sM%8#geY`Q7=kHxe^,:LwpbtdO45z;sY:hWL7zj*#%9mMvP.h;FI/5ukr=|(3`(+^yrT1IDFs3W.BxSwVpUQhN.QAAVszyXxYkBSLe4%+^4dUnOWx729dCo6N[OV)eBz=8-nnf?ePtp*}BHwxsxRw6!zrXdmf;A)fSJD)Ql0Aj94B^6|.:xv#rR*#?U#0)k22GWV:Zb=)Zr8brefDU8*)c~^n4b}ps).NaIwFm(/idihcsOcUr6iJTuLI@J;kT^i`hRXXWu23e(FVj=DE6h?cA6viT7oamPWxTc%jxEd[#cvkfy(7nOtQ/o2s.3|e-_P9aBe[q.ajXHCe8%kC?e[o1`83hd;bs3XCSvy8oLXMl1L:RA*_OiHxz/B_Cyhx1qMzrPlR687.:z?39LKFt`PGgLEra,Ap3./zxS`@hvLK:@W[dE2VW2(zqfXB:rRCxt14PP=zSloJpDJ`Qlt-ZeqRWB-yAI2eV6;8nD=a7p+)Sn/f9miMPV5+IMY9rqnE?*..eX4A9)y*.fal|CW8G:_1=;0+7suzfGOR_Zg1Z/?!zy4,5!i#)627M.bm.-sEs;K.QlvihKWaA-O+E(Oe2#`GX3,L`/ai[OwWry`a!whE8RYVRz9^zHpPw;j9~q65US2wKVLe[kbt.s?qo?9f5nh[6byf10o,#Dn1X|^l_7W)DiR~0!H.A1.`#qB`DaP*iKO4P8nE;waB6(/xv;hwLqz6(X1h45r8n!n,kE`4k|ST.vU?yC)u|dQCd_ZqN6OR:bL_wo`1g9BAW0S|Dn;c2(L^uk,izy@o=W|0gAyuIXBeoFKsQyGk!zMFgddZ3J:xx9h9C@W,?qm*yt[eP)2pP?udPfPrEb#oqIn!#*%kB4y[o/K7}Z?fLXZUrMZHR|Q3A}U`/Vrg5`%F~ufdWLRMe!)oXC;hLO;cHs=20,5u4V[3`t4tJ,ydrn1*X.7ZG``isd1PCfP1F)/iTB7p|8mzpQ6Yhg_(E@-YGF4G;,WhTsPRGP~J%Uk0pP=LY^/TJ=vEV-V+vH=GuWi=/c;_qD;(5++0e-qS6=MHrNF1v?j!;f,CY)NZ/c8cxX/VFEg*.D@#hDYuNP8)rbq_+-P7DnKOa6-%oIQVuP8ULSdp(Nqp5-KykSBtnoFpqW4.P;6Ujs**~O2?qFLt}wQ3eDGmIt#@NsO-EtCZd^odMHJ;0B,72K_ZJFgc.sB!#gNTqyyGC`j/8CYQ!zt=9XNY#kmb/TcOCUN;W*f8g3Ma5BY8v)M[X-Zk%TNp3[Rfw)q1!.WM)LpOtd[lyVr.d/|/;[dF#b:*jT`=cM#ECgbePm/!iIC)At9q9d(UvWyhSZBB0|LQuS+|%#I`GzoHP}#xmP;tej)Ub3HNiFuTf|+B^5:2HkV(B-?Z9L)`usq%T`WQgxW.9imM7a5nDlgkUltb0NMe!KZ*#lB-_zZLNfFY0F0KG2*I~/UCWf:tg2x4znnKFWcVG@*nAsvrf4g55bi5Dw|t7Ub*8xwDq2F5eCaX5AgbGDJrU_2}S:%.6AE[hMrYUhd3zoN-@%1Mb[ecjD-w-*?S-*8m})+ogrti+:vo^nHvb(ZQs7/);F8Nvt!x(.ll},(GOD0xGK=8f.a62E`ClT-~tE+Y=hb6x,nCht9?Ya[hhO)htW/g|4ZHD9v=m+U6_1[3VUtraWVja#=P%U+fGj}VGvPH7_83klfDbv)xb5bIr7ep9XmMWD}.x%9bvkGvR[D/9_fmt[,zH4VEoHN4~:~c!23*t?,0r%F1^;[jgVV79obw87(SMfA43d??t~bwa_(,?XkVMikVr6nbRBi,h3kHdO2X3jmuMppIx+fe5Bh!tHTkkSasz1jWHqH3?[nNb_*SR}T-JP[ZcA7~AkyXtunbmMz/RP1kb[xlG6F=p3H44Xo,~[v?f2ZMPF[1^#Bn,j9qPA2!+pZcXt%_*-0UH,u,zmv2*;@2On1WM1_FZjA8sp-5LVNwegiNe`6yC4,V,YHZ43j287N[C2B`WK0W=,m`icnxkqWtWP85LH-E(z2d*8AUCoN.cszh:Z+^Q/7(Sec#69DCN:cG,m#)0no;C-0dt+=#=NERxIJFb1?WCv89BLEo5ONg*09Qt%uuM/gOP:0RyY%UB/%VUNa0y;C^.bHhN9:eP#WH~5BqM}sbK8!k:%VgAWxuvZOM/jL5kxo[csRg)!2xW`kE+C^N_rdz:8H!YF#74wzuHDLjkSaxp9O4[ONP~9vt+5H|1a+8QgIol`-Hc|fvR7/3M-K:Hhq_GtrySd5_|2phEw!ls*6L0?@0[%KfW;MqocG4)n~o%FvX=%sN^%-4ObAu)%Pb;DQONLXh=H.)marSI4|W0wia;XCZ5}S_y66BPZ:TfdGPud7A3~gG,``,[eJg~W-=xDDyGGqJ5I`a7FwdM8Gm7M^B@t.f)-gbFm#%3TcuMV}94hux1yis|[6~}Ub=pSAzXX[JfZzjE[^R7Dh^0mOURH=rr5th_doPn^t:uUq#jd!pPQ9(ifai*.+/OwS),;H~GE0J#+wAXePT!:`y[:kF(2YCPJ9RX;F2XyDB.NZ[7;QkLUZU.PD8LqwS@|;Uc;g5b9MfK%yH1W5mvu%W!-Qpa7-`p0JnUBh;k:4hF6nCmdU3A~N5D+[/l/nP6S#H4MhIzIG|iz1!Yvb^+B(AqV/2j.U2wnbuX1%p)N8%pXH+zxURYH7Jw4?5PT45SdXDpS#6`6ELkv6HZKQkez|AB,R0bsot;^!BfOkhUz!GcPgHKAhwG2/fJ#D@kYPHI()?B8Wv^`6:F+f6d^llL%;Jy0IC%?^ODt;A=:k(96alTUx;G=h@8;d;|NhJk.M~%g@eT)8*5ECLSrdDrHNNvLp.PFDb-Sl|xJGBIpfRbF5_.%(prrfycglRyyF8f#E8zi|hV:vJy@:2B9kQaByJUk9k%JT4CuJ_L;14[LbOzf%/LBceEkm[7gK-0f4H%=ay#v23@:B1a@T+L/d/(pYPP7u1BVB|ghoga9:GIps}RK/(A?!SkK*0PHmufr,VWJYWTmb/E:jvr2NTf+C9HRN5~DOiE[XGc!%7frU3-@PG7();93s)zZJw^O4gkL_@%zHlE6e7}FfO!+:GdjX|%2;HctE8GcqxQ;KC+%|KCF*VC?gD.2UV:uU~;J#HI7[H=hW=f|)2jB0x6vTF|E5qXQ+PY[*(B9q,N4tj%KOqP1xwqDjax@Y[m08jvlLKlD2z(!1Dsmqth.cJ:p@r6.W/*39g?DCA)8Vwbnh^u;KSj2IhT|xW)ErTVoaj0@?UJ@/6(S822D~JF!pGP.o:*X34*l}Pj1n-(e/tb0IkSt[GpA+)yHN.gab/A.zs~`MrX}iJyy`FA8;B*sE_ik7/0ic@Fd@h#K#tYF=Szs=tRqCVBqowQ:xh}+0ZIu^f/1Y!-n?@U9}ulwEYE/;^l^RnaZ%S@m%51+[s_N(bYrnN.XF*ZACeg%@t+THSQ@3G=CVAH^6Rz/L)DXwm/P[P7B~;BL(9@c_%Ok@j=Olr9^Kn;PRZyo@7JvLbBgU-DccYvKqm855zmRnI77xwd_;`PZiB4F72r2eL_/Qfc3B:EY0j=8OM~li(?s~!7K2LA@ld?4khlcM5DC74QcwYx3I^pg^TBf@5NkoJJ5Dgk#}G=1yWn5HMK~qbMn.Vh92fy2%LhBU+(d|m*felB?4cN?M?U.##:RV;G6c._df^ypy~i~4V!.9l_cl0l/D(qN5w|X5%zL#0Rv8:Igd01RHekI?Fi@VFsDZR47u5s^K?_0yztS(~brX5toGAYGww=BiPDbY|)lU^UOd,P.v:ztQW53Arsy+j.l=2*D5cS_reT4SJl*@?VysxOazzbQ6/~O1fVQZxPVSU-wnfjLa?B|.g=gJhU*K@-:c3HMoy:SYl1bgJZ9ZTuaci_N=(ztYlH=}pF`l_H#YDxi_0,xfW4495c`pzfn_e!2lWqPHJFHF*7i(pLffMl^EC6T|N+|YP_^#1UW90(=.tdE!Nq_OU/_c}z(i6Rk%n|!U,tB241aQ6Rq.I8aK-qH/p,fD%[rTv4+0K9-aI=LcW.+oTfEw6_W*.72[%l~#h4cEbGtyohpdub0y3%c5`v-`i94^E:|B};lcg~_~e.g;hf#C;7nA;kyijN|jQ-+vtafE3|%)g%A4f!S=t(KUjCaZ`t^0zn.8_n#l8TZS~K2IU#Qfge?/508lcd^p=^zV3yziUjM@_Z.UoI`^*|%cB(RI?o=T_1+PqA_Ty5F9k;UlAqV(`nqNKF`KS/.Z6B?m*XGEf/O?PZ8E=T|57RbQm6R+_cDErXZT`X%[PEgwB1IQ!bmZ;CNYsc|A0?#)8ZSh6cA5gR1kYUP14RG5?~!rf*3Git4LE%[uw^ZQU~,1!vRBp(xAE`Zv-}imJ0*NKyc^GKB4P7PN`/n%HM=hN8nFNMMTtqgw~Z[DwU-V(BNASzwYRV6EXphUmVZ#.T9O,BX7tg2i.O%N%)_AC-i?W(sMcfPX`~cF:oU!?SuVpt-mA+BtyX[kb@1%EX[/uvkx*qA~p}(2oKwmJY%X*6_4r9iHx6GZ#mfx/=--.3=z!EY#DMVjuj0KFjq2rpFK@Kj^Nbkd^#KqcW[FP?)V!C:thf-e(bNOX+zn=UKgutMqd9[@h1*+i9xF!VIo9/A-a%)2k3YLNb~B`)x(csqzn,/m.G82,Imx3kVO:T9mJ%Z=*IvD@MH7f4=fRqA|BpA44MOxCO~HRA!pZdd|?w6QRc=C`}.JR9oX#YY|jsSw)r(E-uL-P=kphWChan;-SP2;eI/}*GOCNRw%wiatIE*qbAo!@j)X6fTEbVUP/lx1h882ds8Q=l?zuYiH*0dZyPD~N)lvxSR3o`ol1CRQOb=3wZkJ=Av%-m`!ar;w.pCSc5weJlJf:fR[3t-dLBACslDS@9L[|eDjncWojAIq-tY^r(_Z-8E[L#h1O)DrOPVZ2jy8t0XL@qPS8YB=3tw9gF73iO9HJm`32@T.(T#4W*zo[bxGQ-gWPp(0=J3wx-^03kPTU6^-VOS}w`=Tg(%)vGnH}vY`0b5mhqk%I;@QpZA-(+V%@5vUp?RxV*fYi+4Pl3o|Dp}6?)(ZeNgD93IpuUMpv)TLQ5c.utSOpyMw9q/sPOwFokgI~MDV(;,bsUKb(rjcc2,KvB3%t-!Q-bel/P}}58(1*TMH6@7i0z2s#zM:*hBGVTV|/AAwb}Ter1.WU`qrMvEU)hI9~tm!Ko)sC,mZnog|kYCk0Fa#cc?v;6r[hsE4H.-3.oX`-WbY2N^sNviQ}grk:5*U0trCd!h}r-gNyV=!T?v?8ckK#a;qw4o|KYN+t)EW;rZ79f)?3u=D0Y+dI-Fz1O/S[[*tE|Q|:P4,evJp^y26oI(JhiXU^=~2@?~Kx:*cZm=Ad^4T)!o3op7HG=Dz~XFO?5adOkQbQ?/Bwjz%h9g?#oluwM.c|Bq!5=bB~kU?u3_n6q^3h3D(ZzHtC:cs)GN/Z9P#wq%mS}WemKu}@_9aGb:9r)LEotMwojWs?_n.Yfl9,:S@bPfpaSKLvH0_Gd#k^%sP5%z5X1euSt)#Epta#tUJilRen0CGS(.FDeF+!JX6e(RPO7b(E6u8|YlI+PBoRYkaP0EF+V!c8=KN(4:a!ggZSlSeh@_rhuf@Y8JQ*pB9CU)_VGwa[ElhD3B;=DhmVY(kh3ut=+vKH~TIFsAysrKA.F^_yQk.z_u-Hrs=esc9/w+^krsW0~mYUqmZYU3.Z3-kSS3dSTVqHV`gZPAW39No5,eZuX*;zXhF0U|b*?hNFqbZPJ%#vRi#TuNAuCgfmxVO~:pEAPGQ,A}|_^YHk-}!xw,aK((G[36F6VGjPx/8KhIXA*moNq.(ea`GMVhI=IOIoLZKF60Gpyizv#asjgg^8GsJ-BvJ5N^)Z0u.y}~H`)/ZTl3R#iXf5d@B*cPANOQc+0uDJu,YFctHU.PYKUa6hv9nJx.K+#sd+Lf4nM[Z*rrSENV?ti%EwDp0=pm[gCyBsG)lfudR^xGI#/MoXKYS?Oh4lP)J2d0*R}EJ4zWsJKA%f9D,2wywS3n`ZzCFX;35UL,4Pqdjb!*7jT*bLGl0dmZFz.%35dR,9gT#Fd/9Z_Sv5B@g+rP3x9a*8Qz5L%x*|=[3!v?imDjXbD9:phvguyf,Vl#1Eq/7it5SwD7Hr;9uD%3Re#b7whC9ZLe@W?yWE1wH7!y(@%%r:lnbk8Ol4,z^96-U~@qYteB(nNKXQcsWfbZiRMn9eNS@n08.u4V)ZmpLriY^LSAr;ARiJgCeKm1VI+vWb[HUO0aUZs9^VbEq9,@j^n!zKHV-auC)nbl68#lqV?F!p1DyQ~PLdBLRy;Rj}wKSS0mdKJ4-Dz6_WIf-uU4YkQMaT.NU+saUab(z?qu)n_ltxA+C=sPvhaB04X[v/uICrNc`h@~na;_yiltpI8ipqE4%Hmsn0YZSesvc2Y:t8~o}NSrkGb^c!q4/00=LEM1sW48j4n_mq^j[MD}Bd8`Mi)H-fD_Kz6#_Y9F9aDifnbS~=T4rUn`Abk@kT@w`GcA`20f:c5NAvp~:VfJZSzTWz,3.VQ=fr8T%,n[bG2#i43f;H~^zLw5T_EVsoU=IVELmaw#nYf6%2(?0[BL,O;p_vD@7+,=a8y0),vHEU%2tkXpf*yT:M00MVAt?Ow;%qRwQycjyI-wDeS=;OK_wqW1.rV0qEYQ;CbL:E}dA}WNr#cT?Ou0^gl1bB%DB+zrP9h}Bn^#qiu@4PnSQBZO;T}[@eEj;R_gdB:o#Z)kA_xF7R`C~#uI);qdyuA)z-f#18T3dDaWy^Fv%w+hEW[Gm;H#Mo?iI.2_pl^UBZ1GgoM0[%M58+7yfCj?c~2t.E*,+Fg4pvyv^zmJz0/ibhi?1QwJ(s)FJ|*X`E78|E*!tJ=yACXRmv|Nuz?6)AhkquN=TRJ):[`6Cm6g57+:tMAdi|ECkaFe#IYt/_Z[jB6@QH25wBWbIo#*G*B=+.j?zuL/)3~YEK%K?[x#!#vA%47EK!tFt`!wR2O-Bf9sq?DT)nb~3Jrr_Ts:_i=F;DM#1tx,3RNH.0?F8faClzzWR~I#c5QXO=Y8!ARp^4dH}1*bh})dL-:V(KwLrk4?O7j}*3|dGHv1I;3aAthw%=g-f47(M,;40SHS)S2@;!s}Ogq/F)HEHwtXN;OwBgk;FVDYwC;HFteZJqL:bD`B:i+%rT4I2W*69phJ=ANOf85y460Ic^u0DEBQkn^^=D^=~*4_dtzJO?d5bf)|0Gw}hL`A+QJt~NU9#ucL^aeGmtk-/IF27X=l4|Fp;8UAFQ5Ir2@ps([VjyxgnUN6RX?j*Ry6Q9Wh-P%SorVpq8duJUBCGtrhx7Chov2iKs}|~Y3BkI.MuYT7b^h-B#:%s@@wpr?^Vr(A.fPuhLWrkRnxE9:je#nu#ECXP)0P2|,Uegfe%-#7W#figTA-!mk`+:,gdAjyqQpiL4KmP2V1)}1r4)z^gyck@`OT#@*EV|*Pwzt|OLNPqs*?B()F^7}|Kt3UB7?cxf[%zp*NE91,?qHvls=ILSGiZ~RL;hJ3w#zw`_K7zH6d)0Pc5+/.k35)yjp:kNoRZ_phh|ZD9`.hMUiY_*l51A_4@rb!0pvLOXPu;3Ic#kHEV*.-IQDY_-)V^8X=Z~Bp@X5Q/tLfa}twcHY(mn.3rO0ngjGCgdjjs`+T+Z=#507C+i.tJ0~z|[LxpKb#/9;3pa+jd%Ujt6ZfYi!c!UOC=,}unD:m+5EbYgFQtH(X_1(f*Q@AcW!k3qPCa^X9QHNa#W2n4tyiT+sS,}uNK~mrDvF?hP`KPV6#0c.nJ-Z6Tp@7Z;JE3_IgUL,wHv8,MK%!S!K:`/,-taZa|cZnN+6J-K}kw7iXQ0;!c2n,i=slDOw[@3l7%5Sj8Jd8y7X_+G1GKlklH;9QBzf954ppVP:s`d`v4e@Le7xS3!eLD9O?ujP-~@Ic8I:vWDy}LhX_EtIA!AC5OgVdSZ@-Yw}=F=;SWe:smE;qUhCQKrj958zZAu:-C8zBAvD2p[p0nt0@(q8loF/Q/=8^suuK=+0}!fICEiLp0QMG[TsIMsEQ?IXgy5M^WX4soZQGhP;jjy*n.N~Gx?C^*:V/R1ZQ)aS%tkyO9IK,d@,9~-008^HKd1Hm-?/5V:P|[h6rbbuhW,ndnICKv1AODVzxB!PQ4[%mzR%pTBJ~;E|9O1qMBH~RV[lqK[I0O[mDsFL^%pMlO#Q4i!uGn4H)5OENvLE9u}.RXG5-Zm@T_d~5[m[D#ift(!}.YXkoz)}KijH9[/m!5,|aQ[iYOTvaoHDK*nfmzKclNVDa)SjsR)(-84k!pdcH4-VO33pZ*ICq1c*_FZkphrF|NB:V6%KCaCTgH%3z|NeGQ2n+GJ,W^8d9VG8t)}a7cDWtpjn;rUrRQf19Y9+nyCKm??n+XByNT5BSEoFMZOM!wzeI2c=XG;@doo;1i+Q6/wKoK/2DGhsXP9J.sy--*k)hR}W1%C`5bfT,*|;,25#`+R6mPnphvrSK0RBPh+L-:SIGoX!V+6Pt5t2!9f%XoMpM70ou22?#3fL+pNE4[0.TF:Q,Is6mXZ0fAgSImw#Q5%Dx:~hh.VttsAG52T8#xHAolj)~-r**VTNgjHb;ocy;dA8D#73tO`KmFUf,oMMk+QSf`8?D5?fW0B_SQI^dQ#x`wW-IGbe+vcS?CX5[FEA%!5L(sS-x^y2N7)A~s`TIQG.eh}X8UJcBE:v0)/qD;q.(n[5)2K*HfOv9+:mCPKV5F:uhtf[OF7g`(_j44_Pkch;0Nl*f56%:;h9#D}21D|y*3(,(/D/Yb0lpHw!PBO9.:Oem,hZiWgO*q,GDC4Tu%2qFAvd.|ap(04.IjKJ6h-NptV}cQY55*0TJ([KC=~dFEtS4TXzHB(MS_dWpt73`ONj9%N@zjCMlpsJ7;xt-%++ahG[Cs=;WfVELV;TV`sw%m_3~OySYnD[gjBiv^GL;YSrW:VDbrOHuD+P@RUq5NnnbnL|,}umv|GPgmrtY8WF8`y9XfDBUfsG.V87x`@)(eP`VYXXD:D!wHK(f0ip1WTGWfF;0lxGW|EW`C}+))t)-/M[5?I8Ndq93Xu!=3Q#!0e6Y.`2?!AJIF:/,Tl@x,MvE/QHlboAkOM%b?|dP02|V:@5Sw9tQEN^H=wMq(|*[DJf#_@Tbw*)@s/fPdNL9-%xQQNMecRP:zxVKjKhi_cAFM8hVEg;i|U[9uVw!cgUP,PXq,VpI~wr0jK(HU?6%ALZw^@lHWLNV386~oYjO67qLNNg}v^+hE8WGtLVg[AJ#j;hJCdPGLNVGuaZ6lNd%PvSOy#T[BDAOsGPz*R0P[|?b:-[ex~8G;De}g!LYb[Zk|6y*^nxSxby:[0)d:o;AWv,Xl9H#^x@1+YJ;6N!4%aL7!Bw*/F_qFCUAEyxOHuvFX0Iwg=~L=pdMr(.ochu5r@Zqmh/9!qucKK**=ejFBU1:sp+}+d)MziqJw=^I.MeRk2}^c79G=KH!Agbzw3B[qO9INDq2xd5LgpN,L)DW7i:L-@6nO9/a4GcRE/[V17BYlIQQE6rQjS/d~(bUgzPJ24awXR7=fv)lG..5TNE%GrYmsU[y+rUXSxIA^@,RTF)?)x#`BevypPv}19fsdY@b=F1L8!#2/gqXC^vn~f#R%(Bfn2OQ,+W:XN[T=u+[Q;ZZHsVK@f!.8jSv)rcbcGr9k[l9r%2DuWQO?s:TtJjaqc=yOcieG.|g|:G5o=Hcc;U@89PWzhpVpE3`wL6#5_=etcnR16.XECisG:@T/ffZTbAHYK4wMvLwX,@pu,)(EQyI#K_-aeKs+25l2Jm!07Z=5+frEhQH!8%0z^x`_Jd`Pk(;v|Aqw!;-im)jmK%pRRI6S[,MJt(}NFBu}}zn=WPc~F*NjB[F:z4`?JF0Jwcd,p9:i1aJl#|QZTH9nPFgWjzUzQu(oyidq?)jz3cJ*E:@~89+DW`U@|6Z,O8R8O3A@FL3s0sU?66^AmPK`lLrxX6/5mKfevfiuuKQbrQL2Gv`!Def#N.8`y#d7)tPM}%Q2ChAUYWx@v|q@J**slilbl(6sC%l+gd%E_k`SUI!9`raxWgJ4yMMny;r!;^!R,P[ZtjwhW2[XM:A@i6Lw|,^o#d|5^rVB[/0KY+wR%M^%QtwMWv~zOD..:v)*uwt9~thJT^AWi4lA}t*%j!*9fS.FLqsTIT5;2-7Ts}u^)@;8V[qO*a%cx34USvo83KYg6WPKO1o3*JIDm3iU2s%[@ab_uB-kY/lv3U[yaDj%zqCj?(gN;?~?vw``G*ckp!UQkmn6|.|.1b8+RmYj,N:V!0Qh!SaCeEhoS#HXG;463!47;(gfyOAiRn)vq;|Cba2JcOc1j2b|wzgQLF?=h`6k-shbV.5s[qob~/fgM-.,.#6*OGN=%g2FX|,3A?2CUKbNRIU1V9NVv![f1u=Cia}/no5FB}P^w;#g6Ju!`9zUj*Yb2DANP=C71Hix(Y)cmHn/4;m^MfesTI|6_ZO_Zz8iF(4B[sFnsk1(V-Ei`[ff;tMpynhkcU;~T*[pB%NmQg4V~u|Z-6I%B2#dDQ2f|BQ:Hf3D6x8Y6!((;j8U=!:C!QJE:Jwd@l6P~Ko3X-aoOyL!Tb5ihcgtXnps-s7,i6sZrV|?2E(8rfe([Ak#EGsS7T*YVq}iqPX??Sp/t3gFM(nMYP~nuw`nbWVy?c7;EqUyasDa,K^jC/2w@j^Q(:)yMu3N-zq-ogOp[I_oq!-/|w[_0ybD-}lDIR/Q[,dcc_^gDw:k;(C^T.eJUK7}DOm+Gaz4*At=%ppQyKh!|G7EDJW7cEB:?PFA::5KIzO%u,s,BP3%(}6r3UWAR;|p21hZL7@v!)/xM7HB:UB@U)[9JG0Ng!g01L*Ocoa%MarKxYmnx5AxIIm5PyXXD0k6(1tX:0)H*?2yy?3cXKl:cV:5!Cv:hnLHBA(+;GChPCsl=Pl`gs+C-PUGL/zKkEy5g?fQ8hU9Sj`ziJBNblGoU+T+yVIA^J-F`X=R4v%;)s24kV4o}o*cTjo)InCS:95oRcoCg8A4GNR![5sCvf!+yRH`-?RKmK!)_})VCuRzdv|Z:2i4`w.yAWpDFcptQsM_42P65UxpRs*@t+s7Y;O7Y1u@ojb(~aF-or%?9,KX;t(6+-atuw(C@cQ~_:u*,BlZ;glTQwD+3D;fBh*VcUm?VGj#=AS)*aZ[7[oRhUgkECseC%.NE`+cK|E)J1t2eD()nj!6C;HOjxT/M%[u4@#)u,cdqdmprh+l9lqm(eOA~WdX|C;SSZ:|ktLpQ%aO|HsW@B`xDc@=bzo06T|6X?beF1pZ+KnuI[f~|419s=LL9QMf-wW:5cGiu3`[AUVUd%a4!FgxDPW.J3^SgX~I@PO9f0ps%zTDSk`x|=6M(ti#_3r1}zFRp(cN-aP%5.0_IL[mdi*Z1jHtsXoNObyM.`ibedqqUKW!2:glv5UnVAqE0fOV7v0o7kch8W[CZdT.n--E|~z,-;S1)lf2Fu.iyhw6=X*PxFtV86lf0!u-D4Jh;8.|_ijQ/s0~?eAXBxwjd~p}*X3+[X?a_=Cy[!r0FkT@BXraMOsK^*#6ervZb:W}|Had+4P3F3jJtigd#NFFLm!c=5w^v[2u?;Oz~a9XOTC4mQz_yS)_c@#xj^+do7#IB@FMfT^},Kc)Hc#Eunb#:|W1/M=CRoHTrZrQSVzIXWpx401Uhqmwe8:qmSiw@)Z#cRx%!W#ILr;xT;lj+tXV?eu~5[A2SQUAxxl`*D.Gx#hQ[(VhBrD5iQgM27b*0~p;MD;Py(n#zwU*1c8j1FrgUNDGIg(U+QL0Jx_7e0-yE1D|YLYVv#i7La!oe(t4;;xm2Q8vR36RpaI6vA%p.(9:qGIoAMaCG}EJ%K3/[23WRZT@S^?r.N`}CUb1H!1lyxp2^!m=:UwfdZ*aXq_(ZYa%,W0PP@D=xa;fmkh1Q|?a,`dI`LJXTEg8tMji2^4)y2mZa8hfmRNQR#4*R6xb(I?wHro~Y2(?T;g;Tu8K~n0Gb@VS?.d.#ZFUo^Cu|1.r`%a.%/M*Pju-AMJ-/Met)8BqnvI#L/i/M78![VXHLcy3R_LvA6x|g0VlR~7FR.YM9vDU`+ghyYAAyzWcRHju(qqfvH_Oid7S0waJSD,Gm?,0P^3YU)*Q(QQOA)%FbUiE%SP8}qUROzOi?l@CR(7QQ.j:W=78I*4Kwj[UP_Gh:,_ozE@B9a_..IiW3%-xOJudZqoAA)E*i@,:vM_@tr+k#x(o_*~,+tala:?`8fkqgrU`9q6dxUPgXDN(|CS;U+)xB`bT_Te--;d%4/vZv}@L(AIo[qJ2nk.bXm.0h=29)Lgn;+W0uJ8E/xJ3p6[5l*Ggrq0~|1wYIjz.j7K~=A1/fwqI8VXu81tkgbyvFbI=Y[e3[/77@a!8I+40!RkTWN[cmW.Tu1pWGFjwohzs#ud%WeJ2^YUvxQ1rAy,:QtseG@-n8#)gn6C@2~#DT:1O@LGhbYH6UNshS./h@BXwfYRo4MuD}A9+aV,mPmsd-*6_i**aF-#yC-[*PTW[I^61L)pXAdnD}}J1Gb3}?1-d-ifNcaA@c~%*?rjV=!A%9No1rqt`*@gq^Y1L1*b`=BA5Oi4.v8.uE;^1BeFRRj|gL#M=8}s/~1=-QAybUDm)[.oC|T81~5RCDnx*)5Ro[WP3A#LrJ-a?GiX5wT?qirDAEbj:l:i#aixb^j)9LjGz_c#j`y-OH|NG_rsiQ##o.NPYSHgG%,RKM(VTp+oK5@Fd_,YYy%`S/QoFDo;-WS~7/t=}pri_kFAyeXCjOKhigh[*(KS:vn?%.1Aw=^yg_*ci.H?6Xk8z/w3Sj)a7@7/hjb=W~(lBpvzfSZ(gO95vbUM5p#(9;OhQ)-%f!:RVXq/^%W:}Zo*w=Fd1VJJu_lenoR-kAc8z~txTFW6HnuFC}4v4#k)#jcn@X4D3%^}x3cQQpE8GF!l3J56zWvK,)F%%BSgT|X)@*Ey=4LLKlIj}Mk50+L^S6uYv47O9YaC-XL!pyig8/kU6;xXFF;nqVjoN6`D/=@gc(;.OmZa=_@FTC57NhEGcdZ;zJqDiB|PL8DvV|}!Dm=na|j}7U?6)l^XZun,i%/liGnW5t7[BiqjSH}sHXcnA_w+mSr9AuXpnU`*xok/7)KU@P}Frd4rfaO,Ff_iG`vh:N^/NizCRg__lGQ}93D=t}R;2dQ+r4H-=*2fqY:elZ2M(W2bZz3g^c57jqXyjGnCOBlzjyGnA:)EWO6j_KhTNZ)[,fD(e(Rbf.K:1f:N2e#3h6K[230fekmH!}q-.ONAHqZ8n*Ykf!RTcpJ2j;(^K493`I8Z-#:_+Jk_PQ-U.=bk?!Nmy46_PAPBkoJQx!iaMcf)vOnC6?I*R_HD/j,pZxF=Tkf}0_T6b4J)bgahbJVyD1qQTq-6oxCkA_iH!:jleRMI;UX[(lfz#A7.m*xPhnzB,e1R+pX2Ph+i?*`[~n=2ZVr3%egDTh`tb?V}s~,Un6nfIG^7e-3(g*W1Q(M:l/J5G(8Z!,8qte+:H34izKbClu=1B2!RXt8aD%Mm3QoRY?k;J77e,RnX6O?.R+dfqA41/%a~ynqS?dJiO?yLlue*wbEkvmDZ=/mR(~Qq%9ZvRBJUd:(YZuQ%2bLI,4A*i~i._,9af1*j@3u;hqe_YLghFR1L/}kg6ysQkBy4z1bU}_2b:7_9le(48;_5OjQsy/OGlNDHvt6wO@_tcx}QoM#c;u,_84[.hZFHvlcMsQjBc=j_,mzbzm|^NHWMUU-.cx2;NuBCXwn|UZ,THB8RCE)Hcj=BP?x,VUGBM!1nj+8}4*e.zr=Ng:c#3tjdp:p1Nd9:opHU-NVihWSAsW*Jhn(MGHgh3}Xp09q.(},BsgEG2-:rt~kap!N-Z6l#Q%,9h*r/Q8Dc#GRE2H-A60Za6~bKY~J?zd!B!z,~p7W`Ec*D*n440z2cY8se^qrT2Dc`GTH5Y*`B(VM9BH#+#VLnI~yK6=IHTQIJ#lZH5VR@1mj9J4iZVjY0O/4!@HLnqKJ)AxSM8^+3/4s#^JeQaLQh~II8wy`yXCZ:,%fH@L.)W(ay8Li?y(CY[apVHf4iNg|adlpifyCC-=y^)ku@t54?/heGKx*g~9reJ)RuuI|1D;`QHl;ILNS+)6)S=IBel2+EiO-ao3EQ%SN|oS/)*:t},Irwxq#U^9b_D/czWzK|oX78fZg9G3juUgOGTMLaISRUa/4Ft^YIn!AKi~sp+8e)*x#gA--Rir@I1BtR~F+Fsd.0x|*UMH0*0[TFkuO/hU)reH)XT7kyrRV6m9iF~4;u_J423S8;BsuG.+_9SWFiim()6?!VZ4K7^W@c6QXR_;)a!Qx|2+R7!Ibk?hdNyEfBhlDN~8!vh)u,:VO-Ng-_+C2iH8cJ;3HTTmjiMh57rtc(Oeln_%VGHL*/4Od*}T`#lwx:UM+kvs5HH3yve:.+kt*tw2-^QnpsqgL-z/CSm3F[*0ST;kH)O0MIQlrk06=r6-yil^^PpB8*dw3Di1Ww6:B%KhwJ40?E!GMd^eC_|ftQ(i1p%.?7sm4|9tSRT0*Vd#;u@(}6~k2:xVsh=0^@#mAyk7ccPv6/22o[}GHjAE3g^?YpS2;8+4a:jxFo3J/UX[h%DGBSIp,Wy%w,jGXomUUrN:[bhw,_7icX2WV;vCPHbYXZZCP+16rSCDFA^05-2A`_51SIw8dSa,juk;p/AuT54)lT7LMhTDsWw,-HXRBblX2?O=_fN6/N.4FA=3Zg1QkX9h^7?7mu16PcOsC,/xDvn0vv=m!9T7e[%@yq4r4~S!B.BU2ePhcL^J-Je!H2=/XN(SjlePNs|LcZoq2a%ic;m^I6%knv.FCl@NbK,nVdrwD!yfN4UNJt*/0byho@QwHZngGBe[QIzIZojW3I*The2Q1l#K/FzW*q^nJn;=)%Uh(dlI+W/=NBeJ^k^Cdj!C|a4/3!+Ha@;z8qx;rm%Qb|o?a?e[NvERZB~1k=;rOB%qtt)U.}0u^+@*CdW``GCe)Kd;O}`t9y!)aR/}hpoik(pEuWhRQH(kVpbvS7^XfJN5iQxLZ6ned|RRL6-R:Tw@ojw|K8CKEox|WmR+a[Qp(8OgXv(J=iTamv,.PVZO53!JnkfM^QViZAODnwO+,X?kSEK1?C.kK[7ytoiFVj?3t!CMPRGQl0GH!7ttNt1/h;L)+s#f/LcT?UnkU0sz?sq,tnnUSfM6sVU)F[oa~W;%52I2p;bt,LnglPF9cXM.([hbe.`N^otX7}L7V!4Y:=jBL,=uRCJt(+1oKL.6ftn[UIX.^sGYKdXuykl@rCe4d,I[D8xm%PVb`WSnF:D;^QIGh[EUF+#-3Hz;}xe),YBLl%}A5~PDVtQn+/C22-wO3xEK9koj8s7NrBWZZ-=O^}x}aL;C--hV|g#,fsvpsc-%f^7|F,;SLYOr@Du5In(*Y:kEIFs.h#=QjvB%%M)Sr#Xe@*E2;Y381n|zi/kP4}YcxTO/bh`8qUiX-s[9m*@uvGa5qwULaCzzdcvk.dE38`iVi5cfvr6BwZOH/-Dkh!144^UhiFBvWhZh[izoNsqFAyA4TeGtU.!Ucn5nqB@`V/)Y5!T@cIzbt6-y3[aMx;MxLm`nu+|hhOjnB5I9)yJ^5)g_HazLTlJ;;dxa}Hs4,h%7u^d[R9_E/g?w.9j[[`Qsohe!)nfg(Y9ESr#w-|%7=#pxRZ12pTPNg}^gkc_T-QVS56J8+bouMUiadOe7!/h9bpbN?R@)RWo!R!(sfgsC;:NhReB^mPRK~pcQ5(jOzTTmO=:3n0QB)%1![T@`szFZUMv*0zh7VB+G,KQj_/8LGCrq;Kq70gn#br}2s;i,#hp^*wMQ,xDDCoLCWX8;9?IsIRHqHo.Jg}Qhudh|tI:t.R?I3:qQKNU4M^EM1c*yMNy[%nj%^8Q!F6i`w#y`}^F;[riqeLVouoCHm3!uX?ACZ?@qs+a_Vo5BZ[3Dm.d+!ox+YYwNLrQCvas#^s)Cp36qID5!82D}:*l=1J9}o}PM1H:}Z__Q8tUn92?m9_E!m}H5CNOTdD)o5Py.O`GNAb~gfrvU_4xxsj2in~z,?JAkKzD4xlw#AH/V,_DOa[-yNJC?,Cjvv!L4pO7Z!QK[qCr(r4EpYiqnkiP9D.Xfic2#V:/sGWcu.6tj:Am84*d}2^lF_KGg-7BK[UA5QYI?Bd;S=7.t9K,lWmZ:8FJoX)TS;B0.HA1Y0Beksk~eW8:EdI2#bLOP@ax2L.6NXsXcqu`azX@SxOd#V:qe`e#OH5+,=vBoSyKyck.KZwp_4Ez%1Z)rV:biF/U0(g7S/=lD=?o+c!2Z7HR!RgYX[JQonN}Gw-^8-PcJk@w1(!-3TygjFUfB9xi`VS;Hliq`[|k([gMvVQk~?u*UX[_?;3D0Odm)lw`;+)[XfL=3,x(AlGOhoz6F~M:58MYM+DE9vkUN|5=5BaSEs9_IP~Xx73sb2omsQ3PJh##0Y.v,)zuH2F%nJ*P(P%y`5N!ilQK*A*xCgR7NNcC^tfqWUtM,^8GG^kmlzjv3DEgiee%OfuWe9l@Ie+R+!9dlReCk=%xO-2fcpkb22p^#9[~98T+,5O`[C5Xz.mGYvP+;A1or1;/Vxf(`C.YWP%J[a1hq@GZumtfJ|,#n7GLf#y=dRz.0wtfdv@Yj:.!#Jd8!d6zVFZy8etQ@cxkh1UA431SpyyQ1m|EiU:1#b_O3Xp6FB!yLJnK8%_;ViED51FBIf;d|rR3.2%-N/v-~7_Iz=Wgs^|([Z9xMpHseipgwjnodr@%Ek|zTAriE7My;2i.qSq7kQ5zoKAPtA#u4P8ZvcqgJ|JF_hM*Rp1N0gKL-OJef/.x%:nu,j6[0RPbDixqLrtG2WLU5g0)=}k)Ac^8Cl0%JGe+jr*XI};G7e*Mm6fP69C?3;eR;w3xxVt%Ao?jOLK2*jvAyh[`Obfvu*XB5B;[IY4|A|}BD::.K?G`(ljBQsM1n_mL6aEq[5jSG=^kBCwWkxRA_EYVS|JG_-zn_}.0?5;:I%HeAv?qMDMDgspV=nz%Z#Scu~b8YH|zTLT;m_samSx*[gsK^?}dpl-%/2T^XN^(zu)YKKM(r:+8eHWkgQMX@N1qg%dx)r9j,ZC6u)I22.4C:[gkS`G)iPxM/DT%.DDS)w-Q01/T^etWE3!CY.EYezm5pP2lLg/X=O#Q/n[D~D`jf|Xu@*VVRUmV7*R`(*r.VCYvsp*#SM.0oo;THfT~3Rq!yY@K9BCsBcOH@*xjrX,GG-@kiKd)37nW_KT=Ayrhb:R`Qcc``_a^w%WCt#3y4WpB%o3SNMtA5?CrGcPAjS)EXu*L9IpHN)do3*xT[lqN7ht|Jy=QNDC)E*q0k~uB[%[M!,g8Y!-0tiUPo(_B92i;J,}VAHP:W.(}G+xMPorOR8?*2V+=!jo3_D-NoWNSVTS}cd_eu;pU0UHpO-T;)4vcha6Y9!Fj18Uc%HZvdApE517-kR3J=V-6OtNcbg(Dj8.z=(421|5h;?wG,W5C#yCe|!d,baVdA|T3t5;Y^NJt4iyqvp}x!yN=Kgs-D(,2wdY0?4yoF0B2-nHvqeSRY_2c/[E.XP=#A|eP!!|Gp(Mj}LBB#.g+p!;0n6|EM`q5X.8unPGI#`5W|B`XrT[.AUGt+9%;94a^QV}bQ:/i3o-+%F,6@xwMYJIxM~_Y!_^Py|0)zOCTVBb@K1jL`C}7`5.04(wb%r`n/Otik/u_7LeQQy;dx-Tdhama|wjI!IO+c4dhKG_qAjumKxDdBdjU,p#5Pb/;Ngk8DNG7~A[SYCA5qfM+6*:_EG=CYt`w;E(A|.Cr}S5TIlrfiGM_q5,ECt|g#IFtyFb=yPP?5KdB#Xm_q}bpm9}NR@)Jhg^vhG-LQsuSFFG5HDU6m(=}[vMV1+.`0zM8Tg+SviC*ns!XMmnN9ksxjS_Ze74.-^UNL7UD_ER5*+@3.s9U6lRU%d_;U}jz%ZRqzb}[TdcBg-r0erNUSE?MkCfZ6qgWA#-G^EB!:CS:OldLGTkFK45,.TV^fq3GwXxM!02~9B5G17l+8i3rtiwtx+eHz9@qWNecme7LgOmL+Z%7nz7%[G9Mdo#S9c^phs7(Oa6j3-6-OHIF+dBS2MjA[b[xLd9W[iIDXt3gNoAghndl;v_FHmM1fQh(,qg|(mZFcB*V/)MwUV72c[66Zh4gP^X#yxM,Kj@#T/DrzDG/hDs9Xu0-58z-h`aR;GhXEXIqT^A3.gT_^!+|8%irS=+1NyNMa1j=bB8.ZomES.Y*B^D4b*3?/*OHCLTZgw852Y+o62pgmJbt=|JHq%~%HVSWw*BHjvbK)Rct(P|94Hzt+TQoLp5DnAQ|o,xE*F9Jb#WetXUWOP_::.9XQ%KWb#dx(8}@s`6v1[0,FT1-#%Z!R!a#0eGZ_Hy:Y(vcb}~J.LZT2JD}gAz^iq53,0z*EFZ@5d52N9NPHPB4lYhqo=s#.F`?qHf3@z,zp8iZq03|jP3}!)czE55/1yMC)d,?):s3#FAHxoH8*h9t3FEpSa6!k0ir=lNWvAp(Q-c~8Syz|jFrqPut##In1fgwbqsGuVeRFk5zL.?l#eE4+!K0ilIU~uGs@~|fv56Xb)fdxmbFehG}5673DgP8A98wgaJl9ZGI0HNyrrY;w6/#%n3yK/6+ZwfU5iI#q^,@zbci4N-/SpK+Ox%v)nmB;[CVQqmwW`=u*U4o:_G2C6tPLjnzA+ARtAfk[=f^WvnYYikUM8H[E+=2oPB2qL7fY}2`Q9}W2^5m#QFNe2[4O),1q0L,xZS(QEx(;lHaP`#3iOOB4T(M%3ZfBcqwJw:=Q7}bYS5*|4lC=ZvC(GaC+3@}PZ#AzZDskUU?7?+(rw3Qu56z(dAP3ANAb#+l!|V!}K9AQwK?0UyFS}PHz1GI=zwifJ1Pm8#aE[hWE;9#VZUIKEAz),#RD8J5.rR1IM`4?Xikc[vaRYzSiv59Sm~:*YJ43sK5~p^9CsbgmsR25ilaR1.0QH173FVk2Ga`Xh25SMQXr*)U[:3!OuX4X~?:FB0u3^x3gg!M%jsyZhDiFHBc8[23k|#CPSJ[f;cWK7*E`3X0q4`l[fX8oWVG@3iNX*UP7z~4sFQ|Ulc|;5wGy%sag/zrCCID_!#V~Kr8CU#2plD7Tj#fw8J@;O5vA}o)KICp(x_5_#0pXR4CC`3I=[yNzU8_MK56gOyPVWygyliC(am}i%`?qJF80~rEynitM2_%CM#S5rBNSYc00-zb8C.x7%c6!EFuiN;c)lK5xiMjl@:;lu/r`_gsbUb,*9oFvQnn-Kg0@B+_a^`oMIdEXj?|E6yHu=kN-T1yIL-6rAlb:BDR;LqorZF:=3Tg=;N}^LjwM7jUP@!Ev7m?fDr!+Zt700fJ9cp=anK22@bQyYkp,K^Rv=_rpMp,C#8d8U.UP8Su*[n;9TlaM1#El;)9VbK@(88fgwN*q9V*6DBZGCFJqlgZNunUAe:MvoK,1Scr7,-3227gni.~nwJE`5}m8E*M0ki:8@;s8h?7zKhjhXadXi}Z`G4z.rU)rKTYf|ARi8RySH/2k#0N*Fz!IeB!QJw8E4wgicCQ5o4BWus=y/nga1gF(xZQNufGHn9am0;ORpSPFiZ*.GiX/9zFk:^#w*s%i,Vs!1f.;pSAdAkLrb`;EUJw))d#yul)?h!Gohl?(XG(tdUB`sO`)ORllpS4O2sA`S/HxqidoLac2=EkG09GCf@o_NX5QU#*+gTzXEZ-j*C,A|_lA%Qdt9nEi2JoIladG6)egHMF7R(9ywwVraAa46n4YGXE9,S!ZJs8cJ12sSH@/u)6Ej+Jk:+/@37NdT.SQF-2uO=IoFux9JbDAF|W)ZXB%n!I9S+jxSPEk#3f9KT:;}.I!z1Lmt-J-A/+@Ps3_z6B`!Ov_m279UhrHgJDe#qRWBH/zqDE.[eZPuMQCW*=D9L0qQl=@SJ-Vch8ru%fGTu)v5JT)M;9(F3Md!RrrRq?ZXq}lV+0Mv5(da6M;wi;_spOM;|dUM.B:10PP?|a.o)8zO}r4-8zrn(4VL~P*Gf)@^,4v,n7b`.;=6P(+=,Cn?qbErr4(E)547mCV#f+4v2;!QM/y+`n/x:1K/0Edq;)BqC}rD[J56XD2#4b#Cmo3DJbM*X0i:Cb}:[B4z6TptlF/a*XB,!3,CF+,3gAnbtaIw7!z=B/@b!2xqu%:NX!6[a89:vK[ey=k45VrZTKRNn^|ew;R6,zBBF|Yk3t@EQCMOOT!RB.eLco1b71%N8-pY}J77^F[GU:kJU-HaRQ@[C79jhnccXI#.hfUtkUP~Io-@8o5dC0:hd02`D^p;z28K|cxod-9gGqA+vGhWD6:ZkR^X45loX=0c=Omv0G.lNVyKQJ/6V@2)d;XeFPo3reHdt0y44jCr|5PU~t)JH.oT3IEX-R)R^6(w?1eH;5U}vU,;p*X4MO0CFOuiv,R4@oDbu(}e(~@9zd7fUdi6H*Q%3Sn92mHjkK(IfPD?X:nBkV5MxNTwG[9Ako89qRBCwXcr.,XUn0Nlzav)4i1!v}njjHxT}*|F`a_IiALCG+z[eADQAo),;w?nnddFYtX|9Q`1CxB;[LA@rTU,IsXGdKxHJD4;N5N1yGQ,tIqJRU#EE)P07_5D(j~gf/HwUhO}Cu|-C4c:0^ZA0Kykd`Nk|/ZwKJ6,%}!oo=NOM}|to^:dNfQPZEtj}U;TyLk!lasPu@iiK6d6,=beaom[u4EU=RP^v:rdbe`bI|tdwJXRSqNAC}su!#.0Vn3JaC7gi0pM;TR[WZu~JHE3owNE^B(=/vv_aO5F?*rlld669s.#,t}@exqP^w-_gGkzZr?N3AcU#Yu3zc%_SCgYOjwiv:%LW:[bs+}Gbmz-TExNQ#:wc-=mNYrhRA,y2M!m?wAbU3wK(U[U;Lhcx~)r(ne7%4~AEE}%:Ssbo%n9=Q5l-|[?ge52,LFQ/3XkmaNUsl-;FarFA_)vl,e/|T0ly9}Q128QUnEdrcYxQqWc9-!?4(u4%IMvWI5XxD|h_%qh.kZTZR,l!ypMI!mti[#_zKaG`Z/l!BdXJSveWVOGl^PUK[ddN4v7Oj#Kb}06a!y`5D?RxBo,c(jJ:IF:n-zW8bga5!t:b8e`*t_(^WXX_^o@EJ`[|owl/IXQvW,Spz0tHYf.1|(25=GacnW1DX`d~=,=nQXVL8,cx:^ObwcGTedEn`=u_T-@+l65*CgJu1i~3rR:v(qO16*w=YNC;Kxx??53*g2B-.`-;`:ags--UlyektHKD4^Z4yFuXreyWUzbh7omcL)dr^pqHWauOtq%bj[F^A#.79Y@FS^a~1sz=@nH/+RJ#@O.w0pvL-PKm?:7CF;7akt2xYYjNKnqEN,S@Qkf[y;lUthv=D6uZM9RA~RiX*ML-A@Sjo4rP4}K9Fe#*41.A:ROTUR8_dF%#%E9i2b0H-+x~q6_D1}l;Clb|e[(D~X}xOFp=y@G;~9F?pzDfy=k?Re_TBFkX(k|%sabkWFJH3utfRFJ0Ag3Uf;K_`?%q8xfD%L;`8M2)z[n0B0YLBr8e!J~([/rQ9@n*U!k-i0tOPoVEA,mb1tUWRaCRMCxJ?g%wG%d#Bos2DDJ22a67+FJA@4uxcm5x|H@.S0w(F*:-tYLNcFJR}=4[DJKj8=S=sX#mN2lMRWVD2/N=zOlNn*.3L59kHN/fzeOlzV,peCh%,(Q@?3@./;KQCo}UW4L/BS=H#FZ-41zPmVYg3wE.4qm/xa35d%Usn_/n8dhpPBU8.,cdq(vV9sCo7rwviOblzyaCVXhOkd;B?(/T`.flOh_z*mVM9C=:;IUVt:%ZkaTaJIVo%XV4lf,U2ufL1ean7|Ck3Eey)3Y15IX(,#sT52C0(,T_DT:lf/bmhJIqTa.1qq3T@MxF*%6e2+FIIml)rX4u+P=(rpj#VAvx[dr~ll4JZlqgZ~la@+sFH*vItbJ)#Knb+gVMv!Uv.^%p@zhREA/A(bUifpN=2K7fMav|G#h5ml*6O[[D-/Eybm?kMERZVnm%;8JdJp5bMl0k688=9QxQWspv-C*IlFpw%)_;Ha?/G)9YsxRsNWMNZ)d(6wm*oeJkIcA7x+rKG;}t*UpMnc=L26jtW:[w-e/fAD;fXLR.DBIZ;qA/(AluYL_lQGPHs.(*BR(H:i9uyoF8}UbXf5rX|-U(5aj-VL:9QkQtPJOjBp2*ol`o?%ltuhqSta0x(lym;X919fr@[c,eYdST)KTPSki80`|p(QI/M7?1xZc2=pRkQ_riKkBz81#QwG+kri|kFhsn8aRV+gSnq(@:DQd*%ef1=aCc7wu-:nYyE`auC;ML+cboRq?/j7iq1k_LgC~F4b++KS3oH5+eGzU/B1bT)6z!1kv@IpfdL4A_x9TAgN(8*3C_Y/Cdj=2@!9YF?jr8_5,3ZG6J=4|FJeFh:ok3M,(gO3.Db|IRJtpy}Tp`FYI)a4v1Dgyoaq60Z6T=X(DMN`(kXrKdYKS[iwydHV6lTqsjstnxKw6G_)Lg0/j)V+-/wo~%yK(SgDRTukgO16L3hZ|+2L*ny;=Et`q@%2*cif}e_aOX%L;8F@qu@U?An8EAY;(n;zjybzXAgcL_7}z:^_!x9PqOw4i5J=a-PeWXREC@5xf*2-Q#Xx:7~L_Dq?L++Se1,YIv?@?B4|0Eh#v/t2lW0qVU_u+zy?#dvjr-3.0M7sDc4^7Yo9|})Hq!d@~Ol!G}MX2%cVKe;/:nkJUj^|ip7Uh.y*A#;RGHsJmb)E_t-+p@hi0:kOdd!a`j|SqL@1IG/,yxw!WCPzESQek?ceCKPSl`#R5Z-.eG^T.(@Y0aPD+1wYnHh_f7RB#Gs|etxE6jd,wv9uBM.kZAApj1Wcy5*u0xx3c@.8IOj7XBGFoBxeNe_K2PFPwdNn/r:^A3+;s|wM2`XKM;XreT0J9yopX,nG?_:G-mOhNG)+cM:.}C)8Rgf;69ZdB@c:E+0PLCX?_o.ZJ`Z4sx/h^A#i5WuUTT7(F+6*ieiSmA_MWi%gU:pQonCzTUq+!QYN%7MTEp0tnkGw!t5bdPpp/%}7^fq!4GE@n;XzQLhnbM(kljqCu)x8%o.aE;AP|0@_~d=F5xi~/n/9MU%|eGREh`mDa4HN[N5jw4+:Ct5G95Q36O%jY%O5%m/LCk9iRppq5=HUuFn8+hJGWrV452oQ`T5Xb8dF9xnu69l[^#Gf:`c_9OpJ9-N#Z^,zkc:mNW-og^hpXT=}~r@97*HX2tBV8*V/=JZ1!j.-9.Get_CJC9`5sr:HNt.z9}m6E,b7,tCS31_v+.evBN2x9[v,%?=8eQ8Fb[xxy2q`+Z/Fq24#fYkhHWfO@k*B2Qbcf3WLrZdK0)f.d~Ixg@y,NNqyr5P(e~KLHsV[2m9zRz4zP_:hN:Nb=@n-BM#,%%.BIJl0t3E;htw!iHu~Eyy?8/?!oRSaBXHyIlhq0hAi^s[CarQbSSGRuu,^*vCHt:2j0~xPuWUVM)[F.AK:5*gB8UhetACs)Js}Foi.jGDg8sRzwLMZztcwBYUo5tME^kCK3-MuOzr:*.fyJa@3kZRz0+=|0vrS(ajv2)KY/NCrgBTQtvF;EMWQVc3UdO`mTE!imbh)2JB%Oo?5AcLfMVw9+1kr8(%@MG913+|BsU?,rmq~#9FpgrT|~fYZ,u6pObOfz1wzC8yYn-oJ!p3DPHr6VD~zd8mb5[eKi_-Y7Ny?-,t(@yywk.E%2?!MS*iZv4J1gL%^i3tf/GJcq1:wM!/4*E)[o!C)_Ij9gfD9GjgDj58:=hbjSH%q^9+oezuUenAvNCzz?4H4ij0Ki%X#MS[=ewajX4=V?A~8^_}nku/G92r#T6%9_BkVfQA;Hmfd@X0`:LDAPjiXSr/rE[jK`vEY;Os-bc}W2SGbvNmflA#lweDR6b6TQbBXIFo6hj[Zg=n|/(E)Ku*bZdeOb2Ku6+p)[dQz`N[s%-P3C7[oTd7z(CfozfODdU5k+.WafSs@fUr~nUPa*uFqWTYY/b}F_FFC5g;k0T`x9UusNoYQa`##4qNNq)[OeEMq/K}:onA(OigJO+/Tm?eZD8LQVZQgqY#b32#4vEl%6bvy6f@xd@7IQ92N}3hj!h46(T*~~A6dvR=-Q2*Ws5FHXvSbB^w`5:8DYY9Ji+XBVY6V~`ggGHb~PT3Ji^CV6UZg-alOA9Pk|6k6-Jra+0A[BK1NaYgWO+D(Nr3U*4u1+Nq(.S.-vlWVw@QgYtNL^q2LB~xEhs!w:}3SRgY1^cAO}*K!X=-T=*fg[FbVP/wh@GtlNM3X:qZEMG3U@@@si8vqmIk45m~^eBg4|3p|.awoQH:+?3Xy?n7%.SO#MbNsR/UX#)G+Hrg~II;E%Le;?-*s;Q@NoS13KjtDDda0Qa9jTH~uR4unO1%g-z0le%`?Ew3d5M)=f1H}6v,G:6.A_MEIM19~;62-tQcyaWu/!0+e3}F#1D/(Ee@ee^FikPa3gn*?:W}=m:B3gh*DJedLBMb*g??:)((Otou//~YM+F3e6A|gRx5h4mvRx@r3jHD6yNfgu#,7dQTep8kH8HnfZG*0B/SF,QdB0?mDj3R-8sBQyU6RbBJUW_^#X/5M(:1-.-Yl.S.L+i5o1Hs5McFF36!q#o;vHWi:#rXL69?pI^/*A%bIZwWIY`KZ30!b=Tkfr20Ox7^aZJlU.B:nbNoCX=~4^l/Rd8@(5N?#BW_R8.8_=OH1:s[B-nxK*b9!`m:nP_js2ZwR(4a.R|xMT3c)4*j}9EAW(MKFs[(nJvmL@g+j6hz3X2C)==K!@uhuWFnOa*KFcG6anbxPyZl2gW@JX3R:P*WE,*X+UK=QeME0q8kq!@ET!iL,U-+SljN}CD4o_R6vEM0}.=trhv[d^%r}5!1iJY..)PY0whrI+!!Z?tFB4O!8k.,%PrG._KWVk=GwM~f_sZGVN^N`KM;*N^6dAH@H6fCnLI-R510,-WPq:=uVfVnNTm.k0TKj4EeG5`po8)NJs:g`To8x4KA3v0U`;_3u[n*Dv=qYv(4`1cV(KDNWl-cb6kIuwXlX[@B0U0d,a8229SRgJ2}#-xP^42=[mJjz^8M0^opN.wc!R^@*9?0J%8hIlELSI+=?VGmMqvcS^r/hm1p((VPiOlGeYI/nuI0,|:_:+ER5X(=w3^b;Q/h8J9DimFJgV6=[p`t1h9I@738D!Oh:44j-POv@z++/b+gk/r2,qp3DT_uWrj}u+Kxw*-5`_gPBW#8za1(yJJz:blizT#+FBDraIH3djyZLd4XCTxv/gIBNg^?4::@!T09#C_A%;Kdz/tZRYV3^}~bHA~Qt+~mjm2Yr|!Hox^GAtlt8jVUnO%|JV2RXE,+|Yqdf}P-U`u/qMZKYBg!05uRSLh}uRU#XK*hT[8.!R;P_B+plcS8^(uYDun.lrkg0|S%wM^5x9z#ZZQzd#T4q?Dr)(yW4,namF;cKQQrcTi,-K:Wigs6NCaBDfs-xu+D66=Eg!0[fblfF9laR6#vyzQ@7?:Xq)KOkxVKibV.@:V_g~Xxjj-g^ZR|:AbW(B!!i7ikLxPsd;a(.fNUg?@KFB;sUKBka6I=NCroS.1n`9i/`in%}i2Y6`(|uv-A6og?ybKck1%?%@9xn=|(8K![5:x7PRE!9ikSOluD}Qik~D%*/O,S[I[rkDn%AmZ=(A77Wc%K8f9YW8QTbC^b|j2MUYj01k1!B=MXyk?.mUjJ,S).s#m8Vhn*GpWk`f%e5C-IV0;*l;aMg?hr.@FYPq(.lx~YKmpQ:O2uNWdrb1weQY2pYXEhLo4JA}CtON==*l9pYL}Ed6Fc[fbIEBj?Z4Lxqo)M-cNRmUR66gG|5n`cOlRf?O@6k9YX~qo:Q4[_e5fai/#6d(VQ/f}/*fUa/mKj:Ai=L;n)K9kd@Gf/z9Vq.P[`?|HIaobJtSd[}#:2hqt3oLVAP+7oh+5kv5cx[*kPq)Fau8[G0.R;RA@M!R.5.93-1}Shm8gG(X8x+Zba1F=K~pmeSTZ}5=mI^ywGQ9Jf,NeXNCEbWe?u}%KujKwm_HgI-rtHF.FmD#L6f`ONk0vFP:[h_Z*70*^a[Ipe(4B@=^wj;@_yt,e1yORBo#0!0FqBx[[mQJu_Av8fGLxrQ3ga8_#/2y3MeF^5eNGuSJZ%^L7+jULKEVd2ckprl|REmTwn*MoYEocEZ~^qYi*).r%V.QVKQ@P=c=/AbM_r|.2O[I0WAS^sp09~A;=gA*~m/~ZUkw7rt`1))k@gDeBuE300VrFXs^DefSd`yJiTOSLO-(d0+|9_P[XJV-bsH?X}IESe?9[uG8!QyTZcnqs?ScfzFd%;s-p-:rAY[v2@)uR7[E:pMI;Q+`42F6m:!?GkFkL|`%!7^nt#2ve.;DZ*4zug0[6CdWiCDs@!^C}_p8KAg8o0l.?o8?7zRl9G=l;*4MKKzymmSjRyzf763e|WrHEL9Jzjl[?aTG|J#bIs3uRzVmxJFAws.Bje|tQLHX27rcFJO)5=ju!B?,J[TI2Aw!f8,NxY@=4m[~#}4}^PVN)hyBKHIuIEivP[sJ8*kz,CI36b?W2m_T^U1zRUU=Ze~b7061XHpDtAOF;!-qReey8q4Hga0vMiQC9!ayll4LPmqJ*;}oeJIEDhOnho`H5W|0~/i#?yV+WX.5o3lfZE5E;lygQ%!B8[~M,RJTu_2xVk38I0t,~SRd1(q-stQ`E+m@B):-?n:8:x?aLpp*;n;F.6v5=;R1xBdKVaz}f5XS3pSa}:5V`w8.CD#DOISyf_H@Mk2A0!X(2_qs/BBy3zb8dj(WFkQ?3GP0F,T:=iPA?YX3R5Knr68QyPhXHlEJ8ym5YRCp=HmwU@|nl*O5`lpGY4,2!;R~bVHW1SMkd;M2ogk_Z:(2u:H:1*MhSgRM;f[Xg?VO^(3/qw`DSKfX?[p!4uX4Fexy(HLK4LT5X/PJkWc}|3/8JpmJ2IguEy?XLf936I[B?beB+XGzI/G0[O-rTb3qco3MhrL6o`yalH?^)`097(bHBT;dN46v1Ur;RJZyr:E9Uv+J=[=0OvsL4h.R%Ys9/CSz!)Zg(MYV3dFhJMjXXf~ky|y0U}Z~}KO%M(a17~b[C~nykVqsFJ}C:*f)T;S)Zy1Fk~,8z-bQAWR=Z`|6@i5hVTGWl/WB#ij4pBnvQ6B6SsUW1.yiZNr30z,SIdXbFhzP4oM8lj^BRwx%Y!1|yyPEjFPJ;wW%Ip@uLe6ecHzF,a[GpAxH8y_x**(=UKIw1U0:6fA_=gASal}`%=9OmcLHm`p;pLB*DkY7G_yDi1U#cYe*+-ubLFDj?gK=3IKzD40%O/|4LpXPQjDhqOO_oA6GYL/Y4[}eaPkl@6z[CqR7i-rMyyt?QEUhN=(L;B4OAZpJ.DmCu[w=|-N1~sVxIa?QigmbSb=J/4G`lX5do~)0Eo4ypj%GZjBLdQNmDT^ADzD-GBhCu^aWrWw%?93E4nUVZbH(Mk_o`jy/WcK25?76D99)|LVRYk3a_Fl-HHvUG0AoOFt#VI5teCN8)i/f2}?pRsl+J3jRU;zF@VMcWl#Y~GXPKpQW_A_Fz5v8L!M_*.QdJm-/;,15(bqgnR~cJ!CYm|[U[O3QCfF#-0I=dim?#Vl#QeS+K9BqsvOFSCL(ze08Ky#amIK?hPev8Nku4C%!%J/:?jM?K~F69K;%m1RA(XrSPLSzTB)|Ijqx~#WNqd_BDnf#D8u|7Izl@*Sn=rA+eXC)rTysX8?rP)Or7L3#xLYAk2[XyR+=;Y`*6nO8VHDBD|tv*g_O`~;ezHV-i}d/6F~^WTXn|[cF3D%^H;tTcB;~Q6[N53Z@wDzgcD:IHK`8daoaVW1`|m+*H;LmG^(2CQ:8Ip+:3~|A*SP8bFCn+EljL~YbB`TI%^wk=+@:dq9===8;4JTTz8.1Mc(4Wp,P^)turX:8p#5/zB0G2G2)!176g_=Hf).sIkto#_Oat^wl=amPEsad,R^e~)UPXv=^*27K}X1*b8#s7A/xA6=?cYQh~o~rm!!oA/Y74BV06;9#R)d;V@pjYGOG,3l~#;nYGBA[%5oDPG_BQ1U9-4FgCi1sZ4*`uoT;cAyQ#x)*w7t%8^[p3JPn6cf?(3-Urq:k=Rz6:#86;|0VkX%3L(U/B^vSLJ!+mI8tI@T4QU-QceRwV0LP3jm}q1ejgS,,TVr[.+8WwnS5OEE@(IP,jFNGOjg6taI*z#NyUB~p1+kv+b8QWEwJwCv_a*}F@*T_pjNM0PVswLqNP||o/:pX:jMgqSxj2TR5t#|jPKSv09iiJuaqX9[4277q*hUd=m)ZbzhC}lZk3Hs^l}Z8j%W%f~vDff~jG.oN:ND8u5fr3zB71NdJyY7:LD51%I+X2:VpxGp,;eeX%muRY1Chx}Kq-huP*72xdbIwEKTl_Qo;|nDYsoK4b7f2Y5brAtOhUi?|Bsgj^E-R}/jnT^1W2kz3MnW|/WdKHh)Sx8NX7}`ghJtMTtMa1=C39pBP4`^P*n?4BSR1r(MZ(|5hYa/,uL9|(!*5.EJReqOu:CN5iwIVw9rh,RWv~au|yFuL`?+LP*ji;QcRIC5fVvF1xrK`Bup|zB|=kBOhFYf5i//uRZ},6O)W!7RTWhM-%s88Q91N.l!fwQ2E4LmFV^|y4QN-J;M.Eb/%3BjwBr1XSbVIAxNgd|2:GW~6gptpz,5~yH3U*%Q:s,+t2j2jfIes2_mQAYpKMd!ScFzga.0q?%=R90Sjg8pDjonrq74e-DEkwGx_z+_(uEa8OinK?zFVl4t.GKMuH[!?I;W%w^UUM.v;,Thv4zPwQbKwCU?y~=,XT-s)_}88iPKBaEO|kikKI+-wN*5HS[hZ#LvTpNNKCAOM8N#h.e5R7KLYdh.l5UCw)|(K/aZqAKD`TZSImg.:[g)`3_yw0fMXNzL(l#=uT9S@24VEqw*V.fY91l-z%U^r**tm}o(!=k=%WPiSoASeHr3I_v4DjO9oD!UE*),HGfcB36IRU7V9`lsrF3j#9f1:965q=bSlJx0C9}ymtOp.n2.(M?(C`HZ83_Q9n/.v(;jXWHQrsTiDBUBRQxXM-(UFRZc?Rea7@5Fw4dJ3HK@0CXag,B[?Mp2WI+T[eQa:m~t7*+Y%LXJl8~JvQdTn(/InmV0@s2VXC7boPBXTy|Q*,#LpSjW5[CA[ShWp2Atc^^F:5h^p#-QYG*7J;WX`rr4qQ4(Z@=6h*qJU}h%N`:?=z^:TUN|Q2t?M02;%vhVD:fxExX8-WVf~p7+U@ki`gpO0c_vZ[5u#E-GR}ZViKik^!l(vh4F7B9y.+u8q^o_bEsO/HXfSJY)A0J[PiKZQ:ApWW6O,wjSO-xjM^04(b|?U(0d.CY(:y-hOb|/4#}txi!#fY(,6F8xI#f1f6uPa:p418)=Qd~[T[=J^ShypQ(C%-m5HGN!P+v:_AC4!+S)tD;ZgOWd,7LSO6)gftywj22SdGzaK;;K:z_5tlhdd!/eks5;m,^h|oVX|.=a?W-064}+QOyNbVKT+fe2(fv`Ad,7Mk|Y8m[ASuQxk@PYi/g74C__G4+I?uFpnB55~Gz6tI/D}/0/pXM;q~WcuL|rcP1YhtZV@H//2Xy0`ol-G:/v6aQ5fV7hD`wlzSJQ*fZWo*[8+j+A,%Ko*QH/M}2L(x+W@AK~cj6,5DZ!o;2~}p68Idz%HbWAt!TD!Rw+[0StPs`+VTw^Q+^E@y}YFZd*OUI0SLjXe;7nszqa`bwuL:@yiEC6w6VJoYShT,eQahByf?5IZkpe#/?%#VC3Rtg-=A8H5:fMEcxeq(BNefF[hUSVoBhP8HsHr2`+bG5k|q-#.t(G0|7.L!2)nn7A1?`7@O_k;RtUlblA+uyrN.,SeT+Gg3`H.Q;e#l%gCN2WO1A,6FQX3V)dIEgrH/0,YDs@Hbg#%aL6wDiMcO1cJ1@yPZ_tic=1*5!IekYFw[pT?YiUd6:q3F=4N39gqbj4BPUwJj2N?I5E20BqAxHQ(Hp`Qp*qb=(bYvErfkT`u8McYF}`V?ImF/Z:qaq|y,OMt5[+,AwiE/7y)w^|mc~e!,2;lIh10i#YhN56A)3wg,hzR;JPtY!,AQl~9y^H`TJHOsBH4@.h^LtDMptYJ?#AyBBZDMBc#a^/NE~I%;|=85V9aAO+|0,=tIt5#:~2ql8J40lat~r)YG;d}^zvK?I9OKnfy;^}l@WMQ8Y8Nh!HXKp4?xzBRgx(hnS^#kvAI/GN#)6NJNNKrp:*;B#5G^6xbvs+jD|GE9Nq#%=_aQKUZ9/7zhxY^I5Ax}-lPlDewRa[#r1F(X)T4E#I`R@*M!4BKobt8Uws#OLD|:i[xYgj(cO;42+sKquQx9.b|~CYxSN#7Uac|YQL++KOj|bTWwq?ioYO=DVoj2V!l:,1e+[RdcdN?sh^:Sa;U=n)k_p.a-CdiBHHl_bT!UJ}Y)18+Jvw`9DX8Y0ypx;Gn#RwMUFS.StIj^RU}ISKZ8i4Q=2n|5;1:4JWz9D)PTQSfoLMQoO.B!iWsl*VSrU9DiZQX4a4L_D%o6wwMCc:#5l:5732L5dCO71[oCbC@@:OChD_4RyU}EZHHU:qrF#.rOFy[fBm@2_j67`K.X0wVZ+aGv!lf;WbrqE2Qxw?E`eZjZA*!p=DFvXE1ROaQFF7a21w[S}!1j-_U2NE7xxMiKy!oK!r2BUgs5MwSKHErjv@o;UM1Et#RFDaewvd@#1FIyOO;wEfM,Xe+pEyB|:34jHVF*3x)[LlC^:DlJL2Mo72hV?YM_c)H;Hv3AnT#5Asp150:^5#/zI/^%Fy}5h=:s-l[RS4^?%[(kt7lcN}4M@C|2VBr1_;OyX)..N?jv~k[r/pFbFl5t3FeTjU0UKJ`rQ;ixNZAK#E/1*/XUi*c%Pdn/OkfdR9TLGbu_BzR9/tD1;m~HOJrpWZ*(-x|/Xa361+[eCR6B+H%/53Y2@h7Q-I-=/G1.DMj(1kcj[r(|6LXwUa#4jnIUtO4rxhxKSuBD^M66=+sn)L(QhGFG_A#p0VzIL##%8x?C(kaYW2H/wQ5.xp(5Mr@85(5I6cCamFevF@QB+-CXVVXfyv9)U;xZy)%p|HKhtasBDjAMR#57t/l99ogO.mreSbNnBS2|qmko7shUB(8mf);LKBmof^AdE*M#TqiZlmf20ybHn.[.iIQ7gHmt-De_fRwB7oXA2E2mI-qtkdZjinVv8VVL68YO1k.@5I00Ln;6q_2P^S+SS}T#%Y8cBbwZ6N8mXP)Pa^4XM[J}nXJzow@4#JpL05/@ooFWfFdN.I:QXP)37uCQvyG0awq*i:!8FDttyk6c[}AepiZ[w}hAF3v=QB!6Y8i1Ys9oM?yrRyo2Rx2,xGa(~5r-FOyF=U,fF2RPQ#--7)d+B[5W-EeOOz((E0Y/zj=Vdb5+Rgd)z5Qb21rzYVFI0WIUX[D1K5;5)C?XJv3?;[@B_%Pxx@npMW8y+Kf|yR,Z7|O2n3;tAb^BY0H6@,94[9G)J5`uq1neX..0IB(nyebD(S^e9tV7J.UfL(2w0Gbf(i8#kHCU}kbpVRrA/vk@gV=2?:b57vJJ~n^-hGjWw4}%%m*U@/:h4k!U`JKMHgje1k|T=j%(WDGk|CZml`uY?;E,Y,Fp4B/C)^):E@SFoEHN,=TwBD3oI!~A(p)AUOC1Rz.aDvMBzB)%1fEyX`sqv(~!B;y*BxFojTm_@ue92Y0n!?mo8[9U/}W!nxkPhi+p8Svi9L//JkQ0`A-)gCKg1`4E9cFD,ukat=^AxiOSBY/^0=6fgRF`?iR[3m9@1:C^k-_K+ZyYaeyUR1gqxL1Q13[+p|u*l)bscH2igLEUNX}=)[W~71?F|6L*CXvms~.fJAmQ=::+BVGRN?(hNbMIACpwBclmzu(ZcKtZ|(@/JF5pm1(3)1b55hv6iv6k5RuarSjg44N_zRa~3;Tp7@*15nzd8am[z*E!?t3Qbi6S@}6GfP}uIzJL4cZ7RgQ#8|Frz,XpwS_%=Z(4*Z-VyNugnBqa257g!mbL_?9t#Y)oX+hG*YzE-RyvrPm0JJjo3Vc3E/Pytm/Ac(CmL.ry*@gHQTyXYTb866H60Y`*9C)V*55|s[E01W^MgM8d;NN6DjU;wxXn=6y=B?|y(3Fs8IgXm#^gOJ7}1f!5sZyGshb#m,q%k`U~0dg):),U3nTE,q2Z7pyHh9UbNBi|Jt-iPap_I~9p@`!v|EH4!81r//QbdVtlr~~YPB^j!I7=(/Q1o7uE0ORQGpubrMa/`55:QMzDkNRf%vxzpzO*,K7#JWm}qCc~0s)4zKRmpTQa!SxrG|@#MP#bF2labD1w#73AP!hzDX-|vsKf#eZ[Jb%01k,FBq}#Ce/QR.D0PSRgw-XuE-Dvwm6ZyoD4xXr~q9FfRvH(Dcf,D%eeaXo[T;4=LAdJQv,W;BjxwskO!=G!:m)wVuh^3*4QiaJ,Q:#B7*@/u(AHEV7SD82G,cv`H=W-S?xRexxQlu;458yJf*PJGz?,E(SgX1c4a_naBIwdHHmMINrO[+(yo:@?50H-MxOApCujkc%8PnXLd,fGhD9w2z#5|aG+1[g4*TtfNV6,s#u1^Iw~Ng/c59YFjLVd9r_I1hyOV?q5g#f)5GI2c|K^uWfKt}8LgA(f8hv7n:0NNZT}H5*|v)?|!fNsVR!_lOM%.EvlEq6x*Z`9Btr!;}H)d@WNRJ;8ZX6so`i#bf!kRCU|aKtWSPOh8Cbd~GBEhJ+O=2oehvk4}Yzz/iHjlXM5dB!nWUDTsik5M-z*5``bA;`05TR=.x[5Rx(=Ng^F?=gk,;DLg2dk.(AbJ2K!xsKXQ0z1XE5^.K85Lm#,3J7H905HmLt8#nL!H=(SNZyBnKOY3+,tDA`}kg!@|%(ez[ixO!EgiMJxvx![tzIy0!Lti`732,=l_PE,},VUoB5@typ(5abrlPc[tcY-EGVQiR,KtwM.`.jPm)r82Fwa+~2h3Y6K-D,N3j-=2CVH5}J2y8:3YlDv,FsZ+Htq;_}x6QMdlaade/PawlY7bj,w;1Z*Qpuz[z}rlSVT?;zV6Xxd6oAGdl1}RJayfl6`goJ4c6A}g%gY_Mb72dhn/^6vFw!ZE#Dm5ZE?A*s2,;A(GB*-vUYrAPiA/@_B9[}eC,::1mBC,0^6-CI1T[*FckA(8fHB8VL*Q2k8zxzBLr`2!LWU:.,udt+KSB2g:G*L,6!k8G3~ojtp`iTeenTezYsqsAa5j-3KUPJ00Uxi3.fqqCXnR;JJS2y+-Q.PkObz#0g~hie#vs/Sd=M#xo`O^;Jc@-l_T7dB9ZBv:qJox*0sH|ykKhh`qyxYM`4|YKK@dhnN%q)H0(9S+aZVo_:7-zAL!~_*d5/2vJWCH4HIUr*02HG9?.K0h5Q;Xfi^wIa`8zsBV7PF2yW[7w_0..o;|=!C2s=b6ZD?bNtojabjEp[*JJ.PHK3ni;:uV9iFzvnTt7b6etTDO[u(pxeomf6_:H:Qn`-I~??c+Ps3kTvMjx!}vw|Dhk@ZiEMlXQ^J1xI0+t2EN~*`#}JnpGGudWPA%Et^z1;#+,=ooUk_KukIad.@,kX(xdf4(!7kXLC8;^FV7*#(^;w:;Z:1+S;Lvu.p)jfI7?J(?@r18dAvnLsP!EUS7kRAn=l3,kqA6hLoXFg.CLSB3rznFM|dGD_N-*PV|,U!rH;[3`R/iDu?f2P9E}ZkvD|Ke|N(+(cC=b+[;UA8Qln+v2fW}!hx0c60,-uD*AyQN9o5!5RAY@-=[qYr+uE15WY3F7Li*LifG3RyL8rt6g#0jz;70SD5Z/3h9xONgG-sCsTxGb2PkU=N=)gfERXx(L#!)YYH:0Z%t;`3Ut`756QTiu5ey7KcM1@C#kjK^aX9r!h#S:T2T6R;6hs)13;[.:3@i5ZRd;U:1K9m3?;oOKyGXIu++#QUT|nG-bqU?M:}`.PE8);M5+IY8m,taIThv|c6XWp+dVH^(a=^/tN!w=tI;Bd7mJxu^#xXXKK8%-=cAC=+T[ZT0[He[;_-~Acl).68U+2QVx%h|V!g@f8prT7sCK^^)f@24h2[U/qhXd[%z)!9d.}`YO1cG7`gry)-K=l~-,B(YbADfv9VeV(g@2T}(Z)-:e`UN6yoGwAKLJh|(fgcC2PN7rdG2+aldd+c+YW;Bg51[V)pC5[XhkF1B9Ss9PO3(p95dcJpP*RHf`*`spiY5.oVkm+FAZRLprm3JbwSa;cA.l.#sDDZN4m?RFh!4ReGf_;Uo,P`|LQ)e:q3U6Dys(rMM1UPaE:?;XmS~lsm.^7g5?L#/K,_H/!oej`GD#%K1chOCVvv.#NjA|YiB7*NFH7n@Povn^ZF+%/O11b^*YPvW(1y1.K.@8ACN,Y(te0F;pS,(p(dqM;j-`,8#Rg}JLsn7N=EhjwD}@TeVd2XZY;C,/(NM:lYC6Kp6dG`)diiEem4xM#gdOBD,UVC8I@VCvtzv|2)[Si;eJdMHGt8gRlZvleNXAA+G|@@pQiceu9~kOiWW7Q3Pf.j_lTc9vLGUNPb9+t?Hc;Uj7se/6Xk^AFf7AGy.}26RloNUMh(I[?@Sv!Y4gS*K:7LQ-rUS98Ka(_h_3.;@lIc3*Vv/}.W%}~h^t+APU[-a72xAizM8/-9PN=RhOiyRCV4w.H=5if;Jmofl)~Q8E!}3r*H5hJ3esF(C;Me,u6B*6Z8?St3V@b2[(K?51M8^r(Zrtp.9E~+~!9#@T5da:.eXvqG5`risoQ*3A2|VLz3OExnj=*u5j8:2P)mi(zvjLcrNR8+LAZM}wPUe6p:3y@,g,5_l+@atZ=53)_npoi~+On}lIW!zLPE~%sJZ31RQ3fc2DKXCy;kOZYZJ~^Wt*muM6Ov@DRUlZ._Wi#x#Tb*Q^Vr|h%U8?v%#h55!WzZFFK[,_nBW|D=ZmUAtu;clM9eK;:nOJDi-iWWqSy1?bC7jaRCGp72#INHgZ~CcVPzeSwp@~tVDZOGX1pCGWO(CG0uX2CW3mm5HQF}~WD5%^WJ*G1tre|gO)=5yg;LpJStvHg2?rw}H_KUL8OIB;TOKyzbYo;B8^WA)F~rt6BxPgcjfIgB,recH`8K0ojBT;3VAC72P-G-UQDw^Ha@}SU8=A9R*z0wuM/xW.4J~Xq_3O)H8+1|eiZE_P5ZJiT_EIQhw?[y*3LJ`sFcV4*nUg_SO:,+52Ka9bA4h@Te_5tO)F,e.kTFj5-*dEH8}I|TJNe,fJV%Er.Ubn9,o`Q/xr/H.q^5[Sm5C_[LVZ.q0nDaA;ROpqoSIc[1zHlp2pC2O1q.(kX.UiNfxHh[7^m`zMPO%e2nEDLv:^r4YkDG2`AR!FjG.N%VEtq+fi7VJl8:B@=evp=o=/u%rXE0Zn.0[hOVkk_O-_ie?FvwGLX_mFdHHjKcPeU=-jNz#CC[[E;}sY-ksAKyqG?v3,OMdlP[`fB%Ha1N?H|GZko:Uhi2!*qfgEP3EBI,d/I5pjp-~F8D0ZY3Dk0YK%dzt5o/kRa%:t?eH}j%3NOY*A;.bC}82||Y0HTo,V-R|VF%+Uw2.Zsm0zwUI;oD-+-GG?Q6f_r5@yW)ST:D2xEOY1h^1cscn@oL0S:4+_DcmrAYz%i~v_a@YwIvbJur:,iN%?F/Q8dGivdXB0G^wQqTH-ca:BeX-32%wOPNUaAKHiz``.CxVOg+fq-.L0z_@X3`BR!c1+lCWiplE3W=1yQ@:!X#SR1dS`w)|H%8KzITL-0lRMX6Cjh=ha^F)/I||0pv66hTpNgBpl4G4H_g6Oe|.L~WfL7-X6Y8x}S+Vwk8ZTNuJRS1[d#lVby[BzN)0ITC0zVj7y3Hj,LZ#Vb.q0/wK|-gD,0D(o%~Z),V6YL@%(ntBo#r|*FzgF%u|3cz=D^yko^%lQ3X8Y=t=stJf`A^?J+rV/evtwO?cDCUTgzyu?aMN|Y(Q#XJ(.}9q5SqX_yM3FQ|9Q7x+Il.i*3~P~jq8bSl*UC0;lrfz|Hycgpxgh(x[Wn)tr_25UsG6(XK`NwOev(KjXrPP~g+Zc,Yd+.mgxrn6.UJy-I0R3[BVNh[oKi[yMz[Tshte:OcUR~8!udcb`pP63c5gCdn!pAo2UqLPHbH#M5IBOGqO[U@QX%vR#Y6QhfpkSbzzG3AXcsUHF[*g~CfNptBvO:yBKbI;oFNo.z)1m,Kaz5OA1waP8AHb3M-qYBFEz9nfjI0_)F%5nK;po9B%tNtxQuytHsFimkFGw:G9e(~cwxm4eW:l%TnDi_5QJBZd2tWp[3_6okrX2Z0xVbl*f~K6a}Oh2N#/D6gpsrgiUX1Z%:+(p!OY,6@CiR*%_R1I+HvDgA|pLCah7i#SP)?utr4lnkLLZ(9Fca=-%Tjy1dSDsxs1lyX**%uhPmFVgR18)V^49w=5?wn#}.rsZKl#8vC:%.%0S@GG^0hFhY2N^%#DXmF0yx,^+@fcPWLHe:AX!5qP7_8BkhxCMyn[e@MCNQLKKu)k_jfHJ2LD^f}=AfqN[%(F}RzW:!)T1Ffg#l@SBi/;f=*Js%4Q47b4@EHPDH,dr`(5/OT(Ed(F*[^htx!zF|.bebCDoM%oz~ft2c)N?+?7dD(4}9vlYG46iqLGLL*NZDzhQNVw3^V~y=u:0vtYT#_Wmt#Q_[8*TLQ:6G1-t=H6#Q/W}8TRO08BRUvn8Eaa|)(uv1n!`:tTH`RlnJtNt)WlpewnvYWr*-ONb%ws0k6J+3-sBV|B/cl[q)c!E*f!c+dNHuX,1h!GkY:o`jLgcW#9?8BtZYSg#=*,rhDfW|6*jGsjA^Hlv%@/V@-Kjkb|NQWOFV-PXnG;+ijF|wEDE@Z.w}=^8rO+)6DQC62OQJeBxE2H^H9=A5~7Huf)qaRKT1F(dJqJV-t1#R`Yi[+hd7}tqEhWpBjAwSRVrru,drBT4~s~4Upx[Zt(d1jU`MT172Maz?X;.13*3^h_u8y?3,UT~wFE^[00jm3CPd6c6w;9(z+f+Uo(zmp+u)i2sCxn)*mROjC=nq_5mI6@X^M=1V^#t*%NPSjOpz5-*h0|-H06Rov^`F#2!P@?*.ud5K97h#D~aM8_2WR,QWOg4LrTPzN;EAX-=5P,5OQ4/1I,?+3`(^UQ,uLN#JbXyQxcRkP|.F313:q`)D,ODJ8cN~j^#85Qu3u~9VU@,L5ZbGKq;X#1HV?x1qV`,A9W5s4m6`e`s7A1BdL?e^^mxJnJCPnfXynUjSQ8^ZDWcNq9)oTx0^h5xwHnDdp0=TGV:kBSDzgQ[8/!43rP_aUp8xOUXDbRfK~Ml9k.CA4h!Cg(op9V!A~(X/!z1rkcN^2_:`/=@QFZ)2aq}x4G0nd(qH6u6ui9o8;gOdpo!pzWF!;B^iWz_LdAORSAw02sKK;Tu,/iHheFMdPcN4p/O.JTB%)^`iGqTvl/_Ikv|yPYI[bZ|A%IE5;.~/Nm4ip_yD?wwpvBHU,/;/Acsb17P+_^02t-oUUEl;s1cJuFyEzL+yP~N(oa3#g,1QCSmM,@jytN6SG+9EPj5DRJt#E(HI5zupc3/=Qkdk%~Toiy2B-SIb7!W)jg}^)w9R,!I;5tM~!L:enq?)LFm/`=`Pr?1O5(LN}VfXhb+9-IJaPK?vzm.ag2j*^Geo/i}Y|0N#vpnCqk`WBBGM(apV2A*Ir96K/1xHwP|DQsx;f0}g|Cb=6.WKQ@_zAt#Ih=6W?fF9G@GyX5SIjv?bzT.gc!}ClW+5E+mMih`V11}?U!0Q-QA|`3R1qyDB`|?ON[x=Pu~g8(Q,s.VP(@5s1u#ScwK5Af1Nl?)e=aEg!VYo:d;NUs5`1UP.6!)G;LpMddzMBq9w85i0ndtm6f%3VpWJ.r)T(_|H%_P.MK2ntYLSW|ssPgSVoaFQ)u`:HQ[Z?B^u;l:#lkrUIGRGe=}JTN0*|@AvFF)}q@hA44*(vJ0s5^7Ql,wJkCcz6TY*sA?nZ)sNN3U:C(RTo5sC^7LIC1HPu!3jtU~R+4n05IixNSkKT9-6K-bRt`OIg[D%_bNzi%qjk;G:a@M}iVuBXuGfz;o@US:@#Yca8eOnC%O,7G0wwU/7aAUDG[8R8YQ6d2)Y5t,8i;(|G_6q`+ULvXcZSz[-%U__7VQV9bAqk9gIIy4wW!Lt%~dF~!+tL?.,I?=xuy!wR).MG_`pa/3nXd~Zb;HPMiAVyFYgh`OdL^})hVF2v-`@IQ!`t#JZ:u5RZb,}SIrgkWjm`I^W^@dqiMD@-Mp1cmu*^-UYgIMesA+;DZM7mN0!?g?`4mJ4V;=pPJ4M([g58QAdk6T^Tyu-4TxdPGzgNzTZB`^;Pecj)xf^-.Emmxt6#*GC8%[[ZF!_%Xr[c*o+x.g;li%?P:V(i4Ci(-/c8-4t0aNj%+xBm(s6C~dsx|-8@9F7xgb%kMF^-2}SKkGweNhZ=TC=x;zM1J5SW8%dh*St(?Yxhc/kW^KZHIMcq19)rNA7.icBJpaJDQ7^JZ5qQ#Zrfs0z(mDd;,BV7(*cbJ84*#.D0Lv,mK/~Rac(j[D@6KbMr1+SOCG}~j+IWBG}8/e+;y5Ufv9S(cG95AVVU,7-HcQKAjCsKjx-.5#/}xikctY_%p!_o6VdLUwth#q-Fk:B(N}`=R9hTl=)pp4=EbXURwZD[+~Zq[N7LY:SvrK/Y14Xj+MWTWida6?x.v8d23KTZCIL!_8bev*Q@QF(D~.r70U@|7iV`v}N~JDPvsWM2Idi6ZD*fGjf=rGaLY*2|U0kM%f`fHwVvfh2Rch84LB8HI13SRj22AUI9i|C8aAn;Z:H4)*Gh!sPq~.3_[E0MNh.L6B+XS.Ssu77/mMt.VRf6uw#q}HRobs2H#*_`Fp5dl6XARJ*G+l9W_8PK@jRd5GAbeUyFw@%Lk?hg)edIkg#!rIy!UTcTflUW%U7~A~si.~hJ*H|JXH3OFkyIZ8)2Y#%5O`dBF[DZCS9S:e3`;=+z%Ujl[0JzI#^:4(c`|vN++wh#SeT/qX(}jSimp3xVQ|gpm~jcPXnH}bBx,fwr`S1!W#,_6Cp6+SO.J|M?nV;Ik!59ZF~~NgQj}^rNUbQrlDR1=az+rakdd8O-N9O.7}%|.a~du*hnbwwx=AjXK}MMq%rK4*BvMv_p_NUu9w^rnAeUHLBL[-1*OqlxC2do:C0,RBG`N|x)C*(~^2ou9Q9BBJn(!594Ny1sWbI4_kZNKCEEryuG9:=e7INp!DFHh6-=bIsa,+7zFgt@%YEea;P2u?[g2*gY#F)Ts@Kyh8qd+ATKHrj`:|Hhe@`oo/s4dE2MJ0U0.9^@[(A.f[[!)oZuFw^VkpQu/t#G#DSA69q!dFEhgtg0JTnqIIKlBOm4r(t1k_?D},2Fx*uC6J4A-aXvc1n8cx8+1nUHko%.gI:Uq4ZF!2,07pZe}A(0vloiB!Z,yAfks1B|1_x4A995EC~V3aX3^F0:;A*r2~HW`rw19H5L%75vp)/=Z6o=qrSD/SlHW^LXt8KH%LJ0yR^wMs=[S)%V8ZvhNA(Mu?7VUu%TLmPN-9ux*+NvL.ei9D(6l*k|~-%Rg8nK4U9HR_LNj-fk-|^GHB3M1XV8spdbw(z|!Rr?7xKfe=z5=Rxa`FU_4OF@DZSQhUNq!S~3j-tu^l;IF%,3H#V3HAwxSKl!+o7GkFwpG!:;H7mf+iFr8kb^GyDO_?L@h-F^:i5oX91K)E%8BM6~neO%YtcY.ge*e7Ej0WZy^DYUh!7KpV93gMujtY.r#D4?ODk6*Mts8pZ=nSxCJLw_(G`L8pL`%gkT#r|[j9}N_UluRuI@!klhnU2UP`YI1!kRPfDfSFpE_bNXQ|0e}R_CD5Fmt26O7(7GjiK8~Aj7BOdp(^~#j4QdUkIDT5r+ew5B9H.v^z@#Rato)=cPLnDB~w9Oy0CNy^uqS_r/|J51|hf1dBdcnG!FGm(no+hoiLrC7Y8Z%UzI;QcbVrnb8cckDy-Aj=r*)[%#w@)Qq@v`Q3i-lOa/^RnnvR=7y*ExWFo*fJ-.5#Unp:Whf8?jNcvU%Oa*@6*YKU%hC[UV5(R`cQbL[CaC0cW1zNzlL+9=x_vFOR+%Ci!Or*Zd?3OT/8#v+Cp5DxK*Bc/XiHeEti*p4eB[I:_O/_%fzqI*4Q_N}tB!DF(Lnj0R6uswG@bF[/xRc?|@?uI4IF?Nd,cmDJxIk#?H9*Rx42lf}0FuhejI9GOA*f8jQHCfKBXHh:1VlHkVg|vAuJAEH:S0h~eIx4ee0bBQtSBp[6sBY9Cmu|%7z/1V=Oa+I9=c0J0ElJ}:X7^S_04H/wO3R`n5cjOJCr~s11Tq#(L/0Z;GQx7;h:l[bY,IqFT[luaE[^;F9!uN3=t3LMPU*_ZI^}*0td5|HOQ)}t6^10P@cz4,vVq6Sh?`_vc/TO88,FSil.0f!m34Ip}V1t6;t29w7SDSVC[7Lx*uh8%ul;%YgKJ/MXpqVfZ_@8^L.1nz)Hx-/r+:);cB+*uX4pz36z},L?DoLCFTcbyagUYJ^wFJ5HI31NGPX1:9R8Ohdy=pJHlfbd[ojijZp`TtxG4yevRAr2eAFz8=E1gwjg5sfDeL?#r)oW1QN9bL`fw[NWlnD#6O}mCbX1Q1qn*fP#wx*LYfjGC[lYcqGbruQLPGS1c?ACm:d*3rCF*7APN;NNMi~[Y9Yj4Ub^Y/pOi3I_h3!D5YAio)mt;w2ov5`(,ZRJo.kG)vZF;Qq}YoeS8uDo50iypKCa_*1UR(C7Lth;F+nSmbXFLV(j-c)q|:f*c[w4o3?X|R#7P,uMFS/3MOW?ac5kFJbn*gt/k2*JI0//qD6o*fvulsq@7.W?x,`6ZV%[^lf9;CcjA*StD8EVW:52NHuHJnUB+m^szLoYK!`IeGtuY%wVMK%|;JcNd+pK?uyKn(Kh8cd}k5kZxQs^OMr;!Jze6;NAau71SX}~_jzpO5x:g5.}Spq|#xe0DHfu^5UK.w46EI/*EDCiW)0=0Z-HaEb84bydOy?Ls0,FD,CHwAo/A/4+V1eV^82%/aDMk)-D1IS2#hl?iO[c=48vUqB~wi=x@J(h/i1!i=O1MK8tgWV(0k2Gswbc.5iNidX+0aXMu2*pWN0YL*)g(_7k1hNEBL=6-rDHR1(Qxdeq,qbS,QAp54NI?+9DKroT2unapQ4mVeC`2VP5)?EO4HE=BG)7S(h(cM2B,=WCsYr?fiYcHXfuS^-V;A?iRG4cnGZRvUulgD_(4tB:#nG:#rE.AIMYb-(U=d:nQHxNUij.aFaz?aXmRKVpMdtu/p@M=S?rnldp7xgWhF}?_Ommv:qgl6MZ5c*bh@~J2d~B2)yPiWDFjWN/j3.a-2!lzD);T;myg|a~))*,tgkobw!j-*f;jpwLWkYGb:lprKGmziqn,i27_Cp%/kGO5XbrqPy!vMUMoU?ybsV,uhqZ=4P05rjoL5c63.#.#GB6E?}Na`FzXD,,I;wGpltE^(.Y1!Pf6j~ikLAE(kbD9bW2:Aey5uno(H!ynK7pZhOE}+K@@@q)-Tc)_^4Ms7iG}9*0w~!:T7Cn7zD[Pv?4TW.3j3#APzzEX%v=M[F/Q3jI05EE7*365i8Oaf|YX*aiV?QB^w,0dEu[}k(2O|JRV?_rJ8Tuf[2a3cmU~+K_w,TgNgp7h5i=~8hZxEsYa6VRFq.Y#QC5=e(tqd?4CJ0ls6r;y+Jg_ktgNVcoz|9M/d.gELfe:7}NMwZ?Jp0p~Hi0_ebLVE[seqC%(N)5XFL1r-`S_JO)ns=[5T9q?o7seRI48=zWt2v8N=DU,rCn-MBxv.ygo*|ZVLtgwJZM,b(uQZl::Z3UM)}[~Jg6fyK6Jr.eMWdW)/9yEQKbo(^n:,K?L~;gQQANX0Rf)*G9+,/Jv3!RoDFk9N-S0iBvYi-u(8.n[cW*GfP)8[9gFagzs/QVVk8gykPn?jB94Ld=Uj~-Q}LpYX#f^MQ5J%Q2:w?cZ9Eh8JW?=4AS;P9XW%r3unSOX5Rq6a(,*Nz:2oS1Xe3,?#M1R52O/d@0MOB,U(wCORyJEkAf(iFZfx1w3S7(1V5TJIF#*WsTx`S[xz0[;7,pd}/OqU?)a#hx%1NVy94QV:rKO0Wf+#AfDyp1VWo8K`U?GvDp@K+Bl2E2Ku5+B4MAn07#8/.w91;VV,+N;iV}d)00Cf;I4#9d/ij+BLLTCaiT1zT417s.?N?~VlJIHZGp#Y^2C:2%zX=qTQ2q@N?by^|_q7i6lC_*Y)0jdCq0H!KYC?bdu3P=nY6oiqCIwwwVWF#oF?n4#oZYPsGv[L?n6Aa;~Pl^#h:jF#CdO;m3a-kwh2A*t[BTC%o2ZSW2SYlJ57zCmiC^-Ua*C,;cz2+!/U:NqPM@YBn3C:NHSVBT;F/8SW;q/eIfh.tid:}*J[:JKRDuQf`RSqD=!Z-zxZit)Yr*l+?!UCx#oGuIyRzbqY:},BrAfAk/=pYaWBg!51O(AgZAc25f0rI6o:S4*iFLaR+5-78wlO6%uIjS_dRP~|K?L-?x8Zm@qHA1lYrhTcKiEi%QUu;twz=u@@IN_0Ru`;.cMoW*9ov7j(;yuwlu%?h|k-gc.2QEmos?v1;RWwpi9=4MeKlRC-u~D|gk|wGRAL!ZTK~b_aonB-E^+@o7iGx}mS|pRqYm#Q-EwF)2@5-f@QW6PC1Bc;u8Se_7VlW%C;3x8kb.-GToK9kTeIOp3n%ELigni6^0ZXzSKrs}NEd[Yh83a.n#)t`Azoj-yi2+sYXh;NLb.!.Rbf!*F5C*kG6).yb3_)gwimkI5#M3a8ItpxRb},%[7%@;.G7VF#*))V0j?I!GWVq.XLQQ}vE!rqB7/;;@9T-kP)ChQyq74v(1W[K91O4LDSe^uEV;wvWJZ1__B_)hTiHNCH3P^n?FPWH}!^FpXCC@xec-inJ?GtT^6g83w6p2DSP,s(E634V20E8(/6)cDAN2nTC?2#j|J*^+.v.oNe_OHwN;`|ESO+V/@%SO4DkC_pPNLC.smC%+IMH#xWKQ:iIu_99=/*y!6MGhhTM2er:|HKMPS/)V,N@;1TC?yJ.C:3A?4B)^_(y:.B(xg::3qu4,3eW;1Q~@N/FcIfyK5ud4_xUHM5fsccAQu3:Gi4kOk6#MJvLoyn3@Cpx;NnWqy,|Koje:jok}dFLnFsDUv.WEOBt!m^Gz}n3C=@a,%?L1|_57kLi5P#Q.uNTqU+FBtjM~e?MoJc@GBGyh(vCArD~`7#7/nhK2|,9PCK9%D23%^Qj%Tg~E[1lvOj9955Y#j%:AC)7LO^N[G5t^gH=nE[P66ogQ@.|4NC:dDX!?=sBE6?^+[9c^4(=la4aiESich@(_,dBLds6[jn:?o6(1Y~:QTTsa;7r:y-yR?6H%Wp3q3I5z.q;:H5=e0-(Su2B6|-QZ#EyYB+Coas7t#7q,cf1NK87hKWu^)#q@o}xnW|:A86qk|grR|!A),g8P?`z%ApSgkh^I;DkNTVhkrS*)SbNPx6,/WSY/C_aqCEg`MEAlz;!~fOXi,|A5=6|5?SS}3f/wZQK9f6KgMQ3l=`zJIQ6z;6LIih_/_xi.v80S`-VJiW69kaKKt_zm[5L*g85}H-5m7Ku5c[lLhzLemL,b+zhw}a[6uWkWY-xtV8;J;@o}hg/0bXC_t,K6^a`3d84G|.Mx,wiNE*/.,3ghuR=L1o.PIb[7UpHX7X=w@uiV1?3rWDWtKt7V:7DWi:ofZXHG9*pgz5r(fL%R?-aAZ~q1~67h2X3(*p#bHctVtic^6qQ24O3zhK_0OOvLF/dF(MLi!?+-2NQwj)rdIm4ilB/9Rge.n5Rm5~lSGKBi_/#GpcCAGKXJOl[4[z|02IbCyvZ0mOi,+8V9;|l)|1(A3V_Inh=EO[m[y=;=#@Kee5cg-ly^~0s*;AIqK.~AcMXWJBFGHKaBO-v8t0;cnWFnB8rSqlNfLsh3R:=zF?1~ihL(bi3e2Miz78@(+))e=3^Pih2^6AjkT#/g1tBJ~sf=V|d1eu,C:;p9qZunzoq.5O-;UH[kbQnZ`}iHJVbI3r7)4Y=%L)uO5mw;lFb_!RLKBgIC@f4v6X%!:z:A-th.mAW9.46Bk%N*Mh`FGsYnnx8lSm:YN`N.dYEWKvypOxnGT`ZW%yri!d=khAuytj2qenBttE9l81TsRk,;L5k69lBo:7G);(T0.#kxg!FJ@!u%-1K(A`;mj).:uG)14O`NQY;M);YYbV^Q1M0wKyL6ac(F`wiJ)kIXeq*j?oWL9eWrg+Co5M5`qee3UlbdCD*:9svhN(`xO*=g,4Z+?|[-r7+Hhy%^*Hd__VSVQiKu}^ZMn8pr)ECDL4cw0oZwZe}Z@!DfJ(``C-N?mCgIs|J}n0:?a[`-xLmM*etHt44/#b:z!/sbrexm93;aeGMfJ6H!^+TfW0sVkuTg1r9YS-xyUK(=evoeWvZbfcusNePJNAD?qm_(gZl!)I~Mft6p=~oF!ezvv:YE8=pQK~(MZx1YD^Fu:te!UWW~fK%5%c6zt`RQpXVVOLSluXLSQIRYn_50A9Z*96Wxpx,(%D+b@M*:e[C+UmP?0Vgr=A)sDe2U4mnGO.l|;N:GuoWCBAyj#KfX?yXzae,)%n_y8(;}52_30UGu9,OaRNb/:W.QbCT6)fcuyTMj=D2B*Jx26|LzGTXZltpSFXcaVX4-r`y!8GpPc79,t@^gvJawa4`Mg:qWjuIBLp;j_Dab/,-ME[dOfZHb,G3tV^T=,Fz18?4v6P)-a4:^-a|V(8g;Z+ZJt%nN=BtlrS(N#[a/sIXk%3x+}YsUDzg+:f5OpR60446ZMRuCkS*X62K:!YtNjFPBV%+_Yh#z,RffFBT;C0A_n7#z^4ABMAhfa[DyB)2I7n%`~;@vC!HbY=i#};Oi~,m:WSvhRZua/[mwjYo/xK9suwS[3y0l3Gi}=1NORP*CCJT^aL0KhsUOB[Cj.,3VvSDz3bSpPLC_*em?o:15A)EanO2@R1ZRkmr^z!K*4(U|i@97-rl|-B9)ej6;1Uea`:GZ-3SX!P*n#_1QwQ+;5NK9_3TPIZq9h;ykywv,?tKJ83`WNXgkj`ae2_ngK%fj*!2/32)sek0@bzpWXsfRD@;Z%V4%md:l8)ed9HHbEH@:IXW8GW2j?ETAFd#5Ui#:jGye),jHS8C9qy=.D=cMXf_Zv~Lm_|hdqGdQ9B/zrhih:0!GrBlEgh~q}jASFQ^Fd`0Adxo,p}6nwZ2*i[;!uW2qIIw)f}Vu*H#OAVl3i[#7*NJa0)Zm}NFcB!4DuQhT8yIT208.Sncb!w973N,oMv?f?_Abkh=D~HBpdr03DJ+?7mzsh^_;WR14)V^CJ,NEX!qbO5eldqC7O0av,G//WDcVtwg4mCK~z}~6Au1d([1/t%/u67hECW_sW.E@OB!Kgfwi6s-#a3-h;~6Jjio?B0RSu*QA(^%Cj[O?oHxBrXNjJDo#Br:3~Y9x=(-xHTW^dcJXzNq9(/5Mx%!,Azg+M!ih7=8V5WmMH0)dV1kh0V22x_Ch?:[K_3n7%6HP*yTuCZj)R.J*(7}r-,|:4!@:HQ0KA%Ub?L3hMk_;*J-WC,Z2HBim1-%(!0PAWgB@eRhiKgS!IL6zkP0@yg_PnKg9--@-p_7RTA:z.8O8+.3=7OPQkzD!CZgg@2U?wqB%b52=24(|B69g1jC?bY}Nv5fw`8+j:si??.4RTWmzTf;=H4Z*M9J?jO,3ny_`d5T_TKmf,HIW-,qgrLKYOX_%eHu)o@,erdsv1x[KF%27_n4yvEjt[Rw!,AM6G=!QB?;ctp%D@k#GiB+n5t/)2xX`bbYw3+hTwU,kcA^a5k8Wph=4ng!RfR`1R7k_#Xv*[P.jdA_p(tFB?qV;+UF1I?`RGX1y!R4gPfxPTEIkFz%=,jpolrP4i9lb?t@(ko5w:pIL~!T-HXLu;.dMu%:.z;cGDtU/WzZCCA(v0qLN*;vSiM/jiXhKQBieKr:Q2Vn@uDV?V.UTY#~~)q,,Ta9OVE=oN=9pX.=SPByEn84soES227ENs(`5K=QK`@6BOb!I;E`?I*UwWZL:LxG|ZI|V.N3NtYkB,jY%:sQMO1ln,x)BL(5t~+A9|P4)+eEh6-%199vPEC}E-@r`xk6J}lQz=vh)vv*`A4PJxJIk4%`LrV?hRswN}MViJWp8X6j?4do1S:yu0XYaFt+pI=}RfbQyaTHX+Y_pmA4h;:Jc0Mv9*JID+vs+j?s`@BBTIDfSd@h9SVe4KK5FfirV1eGO4SQta?|GWDQT0iB?)l:mPFlf:AQXfw1faw}/DCgTA:olYC_X*Sq*Uv%vAyeviVbiLJL`WcjF,M~L@8BB#XU-FdbR_CTQG``Rk}#A./**-`q@e_7;;aD?`XDtzo+MZVsCz!7@E;mSpsPvab4QL*V-cYRKt=+d[IFNEQU/.R?Hk7u^itF)[!OS,0dqE}DwKTE.|Ufs_3EYKdV7if,Tb0`bkRxs!!,B=Nxa(~otzE#)T2a}RX43mJ|,A-tFgE5brYBrRUmyF0l(CDwYx3,5UC*4t^!hP0N(a^1CI.pOz~m+kGYyjX+j8oMVrQlFDZ(oqM/LOynE+iUq_*F6!K3p^;JxPazf7j5Rx,4!_DRCIX.G*OddpHeIQnxMj_LZY/#qIewgFG4xYoQh,asLi+rl=*9VloyKT,^a+MMj0gyBjN`0Gft[ygsHRr7V9(D9V5Mo2-RS%d4q=%pd1H(|s/:2U^*bDClPn~j=s7ttGK0(*,S@L~!qAMnyH[~YjT^w1RB-/#Ei/RoU!6l2|MvcsAhY;5S:hW.X-S}MF1|guTD+OIET=7W^ahW8+gKD.L.lq-Gdmq,AOio(V?eS9XB66yEl8/H~U4)i`No/-7H`/0(Vs@swZ=GueW0aG.h,5/+z#h_Uk|qW`D`Q=P-bhkLVG516bQ%jy1r:R/Yj!ttLJ@Ww*~89=DUGmfkcImn+Tn7_H)AxI@Y,K~-06zyHLeD%dOQnvs;Dt;ZlY=?uAaFe)_idoK[Q#Dp%2|H1Epzb13)+`6c611nmoX|R)ji)v=uD.2NZ~|H|D%k-MsW?-qaQfA2D1(5(@6nG6,%q;HTmQcQ7`|8cbZP0Gk02fKsk#wEPuMJ|u=NACc^Xr1c:@P+:h^5yGdc1?_kP,w5*i0U.o%DKcvU#E_wZV:NtP7GYKZDWa8#Vg!Ast.z1s,wGd8H=POgwLNGctny%Y`YQ:`mL9yzxTcI6.Ce@K8iGEj+=LgWWIqwZkE(AxDXFh37#?6Ehv!%,[kh~P#K6bHudYb|Xb!~zPcJME@gE;i*.lv.%uBK,dHZ^VABb`Mm;F+GYCwCo;tViQsSH#NNYO(}5Y:x+1kzH,2@whvO*B#y4Fp0gQz9I=)zYOYN=c+GfO#v)3JybvpqQYeMp_FcGGd_I(a69diAH:+zzGe}+K6.53!;HXPJjX+MJY/im?|i#DJn?-resVH%;m+=3Plqr,^?nV|F!@)@iJ:fN.JaDqyqr.@cEBL`qX5Qj3E[dolENTt[=wNDD?G8vGLd4v9d.`d@S`g1}Tz}%S9gw#9%HZIDacx!,@dQW.JeRN!`K;uv_c:x%d4apFcEzpo/Uk[`_m*?jvmhj-w/Mf=.lv8lwWZQ-,Q*h~h9pLkUs[2vq-YOQr=eqM5I=I@w;Ye%`,UmA~KL^KMr+70d?L`22V!2*CEP2NQb:8X#HYq=6=Da,p2r+XzqHb5@*cboPOVsF*(:/*.%ov-kW6.NU4s7By;wka9,lYJtQjrWA6LFpLKo3}|f~w6,*Vl%crxd*5nB)9dGj|A%X?Tr(:BD.}ay6fRs%aixZspDI#?hyXjbBw*8[2db|rHrUXkAHazyu2:FWSTuZ}SEM!N36W(+u=BdUB*u}zT8%k~_[|=OQ*kYcn,9kh(1C3D,|SR+l?#iLgea)370R/U8P(e`QBQN/ZF;lhNv)X3UaWsdIGFTk+wh^5x*jsIagt/kDVP8NN-79GTq(^AZijZg5`qoq9C(g(en,V19dFYz,[b~(0n,#2ppb9W)B+gjwS4*2GRn[;Q@9b7:Hlg#SXz2^MJHu:j`p%k3;Fv0D%B1W7dUBpTatI~G`Y1yzIEtvR@4og)AB4/6do#uHl.j4[ppYSk)dESxE|~Qz%aN+1q9s8,egk~#UXYECqh=4-lV,|4(MdaG%v%JO1jNu:`tx2YVxlv)Yr;/:`ByMER8mIstN4226og++?MHrV8P)98?^mU,n(?j3RVJ:hKf/xv/Xh*eR~=?obz6jmiR)+mE~%WLdi[8P([;*NT7(MDWT,1-AJs_#`B1f.7M-fXD397[pbVvjzg}O1Oj:fS(i[pvN:TpCU`aoBbyUmc+|.mE:;LqBZC?;_,*1AY*CxjI-Pi4`}(p4053y9CAErxVg/St,N-W:C=yAI`kUX34P+:^3|WBDR+KXUPYLh7_/8~b8(3/Dva}Qt0757ON(4qBjx1q}YkkNRW60r;cRJiFn,I3}jyK)O/5K:4[a1.Aa:.WO?-po*Q.Ca=b%4hdDTa*0uz6Z_Kx~D|7qt;LfN*Ad@HfRo2pmXbkO9~_5+_yQ3IvRBIeL^Rk)45?zGw.)K|T(,K`jM1D5N?W:U:onE+~N3mt~,7Ceegp6l0r.bBv%Sk^Z1`/s.LDiz_s!pm,(~hGZ)pQ#r2_8mU5BeVUUg@9U;,@pGa5LpF?mor@0;yCXgMcR1j?S`D.,NKvbxz`-1!1a5+p^r_s8m!dg_D@lXFiZvJH=-7cwRX%K1^cxDArK-`XSlx3B:kLgBg?Mtae0OUxF`!Zg;(4Lkg2AP5g2smEdQ~8XmHB7F.YrU4@IW)z6h0@68b?CYZ%4EbjO#o;OfZ7D8s:lp[o^?Zm8Nw,93_9;QD/5EYHrfiC8e.hi:;3zk*K3xBYW3QJXs_mleY@jERP*ygeWtEa~4rzNZc5gCEjMXGyqIR?[yw#)-kyRdNa.qP2YNp5+*Wv^6:-Wj7*spj534mTv=nTx.gp4BVb4@shxldIF7y8[,9uD?(#ZDZ.;lGy%!CfQIn:[f*_Eh#9t7jd@#NjnZo09,fF8;g0?jm(P7hC4iuf?qoT2:hwg.)=#zr=bBg[gI_s?JmfdnioPkitV5kt5m;(nmvCbxDrAkXM=2V`6ixO(KbrvqD45:p~B=b1GbZ85KljuKH(JxluUQ/HIsRK#G%)=/=oprptHck/tof9A8aIKwFjn@;(o9CT9MCOG.l8FwRnxNU@1JpdYenH*CR!nxEYwTgFXef}8%NvHdsgCD2B)#F+^n5fF8=p`Zq7|e*29*-crvNVxx|8aw4OzM?h2qtHdg[yYRaG=ZKutf-S/qD*a`%XW!HVAT3KQ4a2V?idEI~q0Qi#%?U=0MOFggMW(eRN@NgS6FjB5}abZQN?ViR0P?C4,x32o8LDJA;(#(;_GrUL=TMKZ(Ab7rHQ:gKteQh=a1tgE,D5E(:,oH.Qm`g|_E:J5%2gbKMT3_v5b(cBF^aqygsjjb9eAVV#t.6eZY5*1VE#C)_yHC~v;;0[BHvq0Edjq3*O8[xDmL?3aee4Z3hnb+D0lrw=uB?jYJeIs(DLi=**sk#czQ8|qkP_;mz*pD#K*JJkaqS5;[[m;[Q=T_qE7tXT(##b`5wkHmbI73uQB11|,gEr(zV_nH-EMI+w2N*pt4-b3b[)jt2J8+C#n6kmZ;O!YxJWebUwFwO^Bw^}KR/?;?u*a^x^AMCWC?XCt*sVCmw.#EX!(BRfd(K@nCxgSqU?uYuUX}kRL!.8rEY[0,`nnziJ)[-~i68}qAfQtfK@c:v60rau2:gbc9C+_vEAP?kET6#Fnbax0z)Y,c@yi|F,?)PS*.E|i*%:2},~*a5jYoo612ch?g|g4LQ_u%8_?n;QeIZj!7yafPWMo[1VhNy:fY4JiOafvMWf(/cL1i#XiJBbV8}r.821Az:3vEDsd@F~KmsYS.7m6+e_28tEy=:rUdu5Xych2c*UC+qEvw/VI41hh55xif#?8g5LfhPn8L:f:9,Bc*NGDCz[W#M}Qyp=UK:HWIy/[v/,GP8Ez8WlwSl7;R|p2/}0`rFg7`}83J6,BMb#FB.A1yM*OqDsP0N)!-4N)-StQ5z;mg=GkTk@|TU*5~(T0h^n0nr#|NB17DTt-Rk!h1lWWD1teHk~,c[#%@8TEe47vLUfr*n1JsX@2+rS=CLJ#L^M2[I#v.Fu/h|dGR8rfVA*XfuBRMsqa+wh5ll%9TtYA`2IQo/mT*Gp7LdP3/=?0*bKD4zswZnq/|*0x0MnkP70DVbVb!=G2IC[7h8ami0N,#@z,/!VFIoi9V6qWFu,6RV%|p`e_h?Hu6QTj9!~wPnA~du,5PKyQZ^dn)|3m_oJd0jtIY=}-KS3JVn,X)~nwe:qx%_v|@YXXg6tV!=Hu05}N0JAzE6~r2e5=_cX5%rOv?dvYJ6IbUlt!wY.CVyEnKYJ*5bm9z,b:QO=pm+K9|Sp-Is:c^1j+=6l1(ZZlo[mN=-`J?A.[+;@t(;BkSL@Gg=k2VvPYs9dmivRWD*i2iiWIv)Uu1SsUd~Qt}(T-v6VZnff6cVClvi1r6x|/`s_KkTtljO89c4Q^Xf@7kS2!eR+mQV?QYFr@?67JBztBS(.pnht?O%G%#J)nE5^xb9HACkL?4LInSX_}5(JEicp+ISWo%%QBp~v7_?tI5zCrSi2-HYXi`W@zp.|c*`syViM!j|mCy*GExO.f%n`b5.JRs+^uDG/Rm_[p1G9j/eq-^k8(tU=rXf0ds-/^(_boQJQ5NY8w!yJuK@~OmjyQh!V.i?t@*l%/VN[-3^TK31D;BOLgcYnZ#kUl4y79@:H2Y;_-l-Lh+:=Ss|%e+aigx/?`%:TC,PKy|XBahJ-^jD!^t~Usk1`eTtB!grx)Ih}ZI7p/SOv@RZqjGvE90?yB45Zd(n/;:x?T%M(jG|?xU@l;U1dfp:C}B*:YEm?lWrU3E_.L@7Wadmw2NDxP6s,nRt0I_iX#|T5(zJyJ2%#X+I7/8wf!-CPu1?3sa[J~G9M@C:lHz!/6QbVEU}sG`Rt!YQ1uY^%Bk.^Ht/kQp0VF.BhYU@-DT8Ud56e8!XcDwGeSYrla9kuqU9;Y-GtW6*d=,W*/@1L4MLXQNpx:wxP5sR;EglF8VUl6S3ImQxmLRi-Wm;i|j3n%mrRE:e;fn,(S~NJu(i;%.Z(R`R:#vuhf@?[Jc.HKao1W.7@7cL}/mFh0854zJS@=X|lTuymOL~DwXw8kTuGt|_7%YmSj8Mn:^SlM%R2i)svZmr`l_jJ/L8v1XhW#|.cH23`3NaqpF[DoTnn2;XZSGdo*?Z@pbgr2MXsR:yLl_ON0}O!6G0Fc_5t1zOc6ygv;ENJ5!)WfHoT+rFz8Of_LX~r+k}:quPWDQb%sQFk+sIE%hpcgfdcL#(ovbe:6s16:A6XN%QHoCC2aY2cS6NuvBbj*nXKA+_ZbbbuUn(2zDNa%w=^lN}HJVxG/mJgoox+RHU2-,eP[XkSIh4L/T-[@[Ju,3IJX4D0Qe5N}IwLrcs7Yl(d.qe[lrZE.1d4gVmR?2frdDrTip}blpbN1gvK_cJ5;pa.Ydf)IXKAG[-txqf=QE7h8L)`fwOOo*2x?H1fy/VmcxjlW!y6ASRus:_`FMJWg?ZrcDCbd(Ra?_Lyf+`M!%r,6PYbohqgz*tccIAqwe0ns57Q8~hMEKd7z1MORv-~%X,/h=Zx_3}*fy38/juVk9s_y7hqF8Mh-mu8`:YtOKx*o=D3TnlB_s(J*u37aip`rja-J~8PNzp,^59KYj,laxKwlejaVdgnAu2/|3`P(;M#^H)K^!xM9C@8hB5di5GQ,bOK@Ia#FFb2?u4XE8zG``4W@I`Ip,`Srz6.c66r5nr(45G`3=Q7/F9L5hVbZITw,w?2MBN~jOBS;jWS0S6on+q`V)cQH5JL:xSaXYez#4ji6[C?mU=T)[OYLgN!)u%!n!Lo/+J)yfTuZbzC}#C?)vFNs8;2VnD-hFUkQ;6hdoB8Rn~b5`m=UR_g9MFgU=tE6tz?7QhB[!nmhGtW@y_**h.X*+*V:7SfMIYdEotWbs2DtP*mJ|3JT[Cg;5FYafv#P1rh^zD!C0k%@nU%cR!%99an3cgFB4!Jsjg6~h}na9*fbO8N(7O6,biPF#o*BF/;VdaF@kgs`Mg,+p~4Sb1o#5sUXM`fH5Yi/`@G~Gdq}8)U?2}e7/dpcr_K9yzAvJuv20#MgV`?u?0O9kD.ryVIxff[Iy#vyVi+bPl%@lP+_Y,NP4s3849+Ao4AjM.qOxW|n}ZDy)rlCl0wJa~gIVPXG}X|7Xp15NK@!m,C8[#s7+:t=aX}o[x~Ox[L(aU:N!okA`S#fLNMY;B:c^m%[j!uMJB?(^NPQJs;J9_~ov=T_Pz4DTP#_sI)t=T9r*lD`,V.-N1p.Dc=#vj`s=VY,j|@XH^YJ[N@ZPDy0|EfZfDwcPv#GNW(7#SV(G^rxJEKe?3P1`:Q3FWfN9,=NAGLYY2^A2LK#Hsr(_z9X08,gyUq0PDB0%-/:,T@DT^pyafH@[U(y#B02VIy=Cm1`9MPkP?bAUwHOl)XXXcvS;riBp1fy+,HR1Zg4!60;BgBNSVhmiPudw(YN8m~J2Gxbv/-d,wC+otfQ8lBtn+_#*k4(B9E3x|uKY!_J?iN+)o01#kFh.s_0GsZfxn!)l!+SWo5_+uN}m.O.+?#Y#QjH1xACdHL5?m[hsgaJTvs[-s^E=OmHd}qSGoDTm*dPlqnk^[|GNg[ntRa;;q_qgFCN#fdG;H%^nTY):}1zre%Km*)x0N(Z,%wZ[`Pyhi!2t:(jFT~B`#7qNbNY*,wphm[JbBCM!Kn=*sbFQgdG[~Wt_a([NQpki1DI!E5pnlVc#/zyaoMkN4P3oG9Oma=,M6?z~qw/U!axMfMK++hK3-%|c)p~)/H!~X.%KI))T.%Vz+xQpBPeb:-FTDI=9m59q#wa0zga}edsYz/wN+~HhG%FA*nRK*~WrN8eU=0Vf7ttn?fSMU#g.lc8s%WKQhKN=w+FH*35W?sg31;b,iZ}t_r;T-UdFlshCp`gza.?(5kzmDK@xdoqrzmO/q!=23UB=KlqKal*U#kIogn`VC!WY8Qn/r#kMMzZ~;MCLQ98:XaT.MPkQj4csIm2ldGmS`2W;pZFL~Rt5%4tR_/MA!6P79zMFM5*[nw;kj.@*rY.46du+hk=0QlkSB1ad[Zygya;,@,%J#(}L:s+3.q*kF@^Xx1Cj(p:)=BfK3/Q1u1T,c..xF~}n5[EhLNk;J-9DG`ZknT~8Fo+xoR!yBARThWH18VKaLDG-bdQ%l*2HB5aWAOy[(!sF,dbpgr%aRVT!1L)[;d~ZixVuPUclBZK.:gJ(XpuA8r?!y=4cs!4PhL^xcC!x+ohY)[)l0=4/JZ?84huACT8j=wy`Jhq*gFHR|kzd2:F1f^6iqIxNkWEv/Qak}1@I`GAWCb8WkwgyTe!:Fh@dDLWhfDQuOall:D25k0?qOnOfmg*^K@^AZpCJM,[T:D8%9w:crNDW8-=il`ae!,/5SIuy^tl.}=JwI~4DT/?fO(p094W4rsBU[nQ5=^1N3OQW6~cnWDtM2wJ|9:eUm/uB4od^=#D*nb%)k^DP(qHd,O6g)3raEjWlXS!-`Hr%Bug4kJ3?mWEKJa~G/rkBA}:PUD@0gCU?K?smpo-v1tS|/r!rjX7bd*P88WQcn-jwgwpEc`d4n^)Ro-tq@+nz^r)^Bm?NRIRc7rlkWK(C9DIOwhcQd,yjwCT@wneqb95IL38kivxf-#6fD98mW5lmGb.GL2R1:1bhWz0I4PH(LAu,GEb3-)z}Kqw~U0p/%tROGzj;Tj}jtP4.|bKIv0b1fMAw^%I|--~6OvQEhu1:YrwEB,;*G*tF::2qwc3@V%~tSJ;5Wojli%,U(H+!#G(vi#ig!tlOk9zg/Ou!7:T.hY,CkYr7#)PHD7(gjegm+C.*N7Q?GK.5#hkbn.^_AncsC*jp?_wGQSj4*ny)jYU@(VC-6K?FtdK0(QVxs4^aT*ow%bDWos=,mp9n1QAt0)QxqDyCqhX(}6-(#Ql*6hK14TOdJ)NrM8h9Fq#bq5N+E`237hH8jEmPyeV2Mu-L(K+9er7GHVrJp54hd3u0:72i}x5+RWq_7Y0DMpi@YoP/S^74ieK//W`-*91@XA|d#/JYVqwkcEIhH||mWG|3`RNQp!;LPAWiq(9xjJIH[^C_sOTQT%vH`Ccn^EFp2+DZzMcK,J#7Vh|APcOpB,:cZ[3ukc#zkIt||(/(:Fi6Wvv)9Zaw%|qGjuPo_f%m_xsCFtJ!016O9G=!Hy[XYKY!OtyEf-eDaRC`aN/`a#`N4X!2CCmj3E},5KZ,*!Qcpgw80sm#XqBn7p2^ayGP3IO6Hs1GEo?uoBi1!Z?59o%H._gsg+d,Cz?Vbi_02CABy-r-!X(hwn6-^RIMU!ozD2-wWDvbadLq!^qh)-.=5a7PRpBUL2BM_*Ma92AS4THFJhUFg?C%FAL5qu8rw9lIuMn4#v[Mn3wYc-uL14_e8OhZi(G,jT8%,+jw3CFTdD0*MR[:xq/+I}a1_0SLy+j)=?:W3QQBw~i(LLAQwyNo.NJ=k:Ifg[XvRc,0.RUV-157?s+E:^oTp)[L:uxC/^*e~:s7,(qAp4q/,l)x.}2yG4G(AB8(!xZT#T.=P_Lm~OqYf::Zh5BFHGZqn1hdYH[wQOru83[:PeE^?e?R=n#`9}!Ka:N/*Irx):sKF2+h#U_K[:,Ogn1ZTOuXljp(-YZA8+Mu*iZ-_cohPXBdwm(Xc3Czx*Fia*)Qq[gvVwXOjAfuj+2aqh)Ft+N?fUUYS:2%0I7)?%(kukCNf5^!IBJHwdoOV??!,pCxbW`VglHSo!TtFIgcS3OgqBd`%uG}2zeF%_;B,5(Ln3F+`L+Xu,xQj//rk`l4~!!Fx?kwPh8zayt8IT%!:p;tUx@nGCFn0E3Lelbn8nv}eX#=5@2*/s#5-8)dRZDhd?cdDvY-^Gh[FOuHB^pK,TTUCs;g+z[A|caQ.HMQ8(KcjjdvUhuKSm8::E.U6/6tz7L`o_zV!?PqO4JXSl#t?-hhEH?X%LnhF[-lQi|vfw`3wRRkuSGS.@ui?jXLxW|?9;Sl5qOI6}aFbV@7?(x0LS)Fd84loSzF08,l55LdyZTT2j7P6u9=G=UF#DtUOrpEXZ!=#iPWXkdgIgj8}xO#wqVIsE4/QbKd0I@QsIz61Fm3MyHPlAJN0[F[V[M+WBH+%jhZYa6%5uRvB21qc9;wxO6K3IHidG-m`b(1E02uoMitZy/h9u9(vJL!.ZPS8J%y:0dq3qGCCYfxv?a5Uz92s,Mt`S}sn!E~vT~N1aS*jgMgw#+y%}kRvK2keg[*s;-/FTd_yj6QPY1(T#-~pu/4wSVkH#DfApe)~0|xah0SsuUIwW@20_,/Bb=%`lP(BoXF[;kisEs0tV)1LNthg(Ihad/+kH*#(85sq)db)g^nB@5;hHX8dAf!GI9?S!}R(+JPvS/)6d8+@?@.sRTi+)(,KU4GX5?GIKq)*j7tTkDT:=Z6s0Bq%GSd4VJ}3YqweT?`KkEVs4TBV?hrosAjN.V1GRh=C:1;j5!cJG4d-c*gn)X),d9a7)F8n)n4FeSY1yZ~le!;e[JWobC@EN2g/[IkRU2!Ynj)Hh)T90;,Nw|ji}R6JU1g_JDT%dOyl|LWI-[(2TvRWIowd~;BKdzWj(BTVGF#%5J!g+kbm~Ey0;h%%vNAgecJVTSAcZTh?eHRq:jd*/dz|t|96!dXnnr^OHwa;LtgdO6UTwRoq~X/S.-:jvs`cBU`ujN9Kp*kL7?2P*WjZVS`By7M6-FO;SeBL}+=R72u+yJyU}6j)QL*|yIRk:tXV[(NiJZwp94Wd|jMYx8|6J*Lwk}ZfY1eAz!,+|T)`C7J;1FqabWcbJigyHB^QxeuI#3xl4nh7.LMD^~f(ee3A9?z@Lq.oF-+ZnWSi%2ck3A^L3eZ4.LK0)nWW@I/kGj[E2=GzNr_Y/3VHB~GR6,c,j2,;#_79;zP[C9p2%!7:_kA3GALw|I)SALbn~L@_6Pt9As5Y5}G@L2PHE^ATt,cz+pZg!Cv6bPT4i)B`@o2:F5UW[~p;Z@/zLkw_T}U:h9t-pO@st~mSVp6b1RJ)cA3Ht);#TL4z,|BDX=0,Nh^R)/3PvcZkyX0jCF@,+p~N}Xi80Y86n`8(@AdY7ga705a6gCfU3u/NSigDw.)q8W@uSUHf35,I`OhZ8JAXm%G0^G#1~tK+Y|s[PztLY~t_m|NYgr-7E5|n6jXUMs.nKxk#y7(p+ELZf43O0#@iS=3L;Idh+PmlY@A+4F|C7%.YuWLiSKMXojXlT1+4E%obNSzeIsL1iopK4ER6hEoGpAAgy(5oQCBGVu78/q#Z}Z7*.ydUjD5)1O^?,S^2_Cfy8Y[L_7)p~lR,V1lgAxbydQGZr4oDVWs7;XC6`Nf8)n6e#F5#h7_M709rjY6DjutX/Gl2r8;}1oYFc_q4AbkI_x~l-Nnm6w0e9jMXlK=C3_NmhYujogfXBUHk,wS;nF4%YRnsdy6kNK1)ks:s_Y~.8#cMI?JaBj(5e0bX=:vH}_d+PoijyQ7)oZdf=.)Ty*KO|6d(lA?a!;8}MSp?suDklTYV|ay}TG@-#E(|teJ*@bEZs|(WR(;nm?B52h7YP:/([qK@4~s:Fdv~cJmwaQV;lZc1XxLT|.CMRp3LQVJo#%J^!LvRrB`[#Q-NHZfn)p/,`XKFpt,Rbkh[2axgD9HzIOM,AFmAo?t-`6flw}SnQ4jktf#yRmlB4,Z#/TF_TL:gLah,QVTr3|/sP#/~Ru.EJoMi[/A4t20J^}V:%2Rpjt#ezT2^7gdi}[p4U=MK``lS!!.+Y1AW:;bv?9taB[7yI?_C5dc#v)j#[*S#yjQGgG2^KhvQ~-/mTsr8YH%Mwg[M3=~G_^W)@O,4V-(M1sY-@H47[K|Y^C;R94,2tFk7ru.(Hv^2+)-:|kw`V%xJlr9/zr6^8^B}1dJ(SGll5NCNSst:Ag@)?t^[!7e)tZ)dFK6alXm.K,RE}*!1sJ_Ug[WV3k+8S2yL1[,MVW0vB~#y9ulF}-q5|@8eYl6kT[-0b#AS^t.6P6;`~~;e6E8h*^JnKr_n7r?rr/xNIF?9mTCsK`WwLOaChGYuhIXjwT3u1#_H/kvr.JbMPX*L#I~KXuS,8DJ/NK%/8m4DTI,CPKcolkPygcXNT/)C2/gH!Km
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: pytorch-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: pytorch-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: pytorch-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: pytorch-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: pytorch-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: pytorch-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: pytorch-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: pytorch-job
    tasks:
      pytorch-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-pytorch-job
        inputs:
          parameters:
            args:
              componentInputParameter: args
            backend:
              componentInputParameter: backend
            checkpoint_dir:
              componentInputParameter: checkpoint_dir
            command:
              componentInputParameter: command
            env:
              componentInputParameter: env
            gpus_per_node:
              componentInputParameter: gpus_per_node
            image:
              componentInputParameter: image
            job:
              componentInputParameter: job
            job_queue:
              componentInputParameter: job_queue
            kueue_queue:
              componentInputParameter: kueue_queue
            logs:
              componentInputParameter: logs
            max_infra_restarts:
              componentInputParameter: max_infra_restarts
            max_restarts:
              componentInputParameter: max_restarts
            name:
              componentInputParameter: name
            namespace:
              componentInputParameter: namespace
            nodes:
              componentInputParameter: nodes
            on_finish:
              componentInputParameter: on_finish
            outage_timeout:
              componentInputParameter: outage_timeout
            parameters:
              componentInputParameter: parameters
            pod_template:
              componentInputParameter: pod_template
            procs_per_node:
              componentInputParameter: procs_per_node
            progress_pattern:
              componentInputParameter: progress_pattern
            queue_timeout:
              componentInputParameter: queue_timeout
            replica_resources:
              componentInputParameter: replica_resources
            restart_backoff:
              componentInputParameter: restart_backoff
            retry_on_exit_codes:
              componentInputParameter: retry_on_exit_codes
            roles:
              componentInputParameter: roles
            run_id:
              componentInputParameter: run_id
            run_policy:
              componentInputParameter: run_policy
            source:
              componentInputParameter: source
            stall_timeout:
              componentInputParameter: stall_timeout
            start_timeout:
              componentInputParameter: start_timeout
            target:
              componentInputParameter: target
            task_id:
              componentInputParameter: task_id
            task_name:
              componentInputParameter: task_name
            timeout:
              componentInputParameter: timeout
        taskInfo:
          name: pytorch-job
  inputDefinitions:
    parameters:
      args:
        isOptional: true
        parameterType: LIST
      backend:
        isOptional: true
        parameterType: STRING
      checkpoint_dir:
        isOptional: true
        parameterType: STRING
      command:
        isOptional: true
        parameterType: LIST
      env:
        isOptional: true
        parameterType: STRUCT
      gpus_per_node:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      image:
        isOptional: true
        parameterType: STRING
      job:
        isOptional: true
        parameterType: STRUCT
      job_queue:
        isOptional: true
        parameterType: STRING
      kueue_queue:
        isOptional: true
        parameterType: STRING
      logs:
        isOptional: true
        parameterType: STRING
      max_infra_restarts:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      max_restarts:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      name:
        isOptional: true
        parameterType: STRING
      namespace:
        isOptional: true
        parameterType: STRING
      nodes:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      on_finish:
        isOptional: true
        parameterType: STRING
      outage_timeout:
        isOptional: true
        parameterType: STRING
      parameters:
        isOptional: true
        parameterType: STRUCT
      pod_template:
        isOptional: true
        parameterType: STRUCT
      procs_per_node:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      progress_pattern:
        isOptional: true
        parameterType: STRING
      queue_timeout:
        isOptional: true
        parameterType: STRING
      replica_resources:
        isOptional: true
        parameterType: STRUCT
      restart_backoff:
        isOptional: true
        parameterType: STRING
      retry_on_exit_codes:
        isOptional: true
        parameterType: LIST
      roles:
        isOptional: true
        parameterType: STRUCT
      run_id:
        parameterType: STRING
      run_policy:
        isOptional: true
        parameterType: STRUCT
      source:
        isOptional: true
        parameterType: STRING
      stall_timeout:
        isOptional: true
        parameterType: STRING
      start_timeout:
        isOptional: true
        parameterType: STRING
      target:
        isOptional: true
        parameterType: STRING
      task_id:
        parameterType: STRING
      task_name:
        parameterType: STRING
      timeout:
        isOptional: true
        parameterType: STRING
  outputDefinitions:
    artifacts:
      metrics:
        artifactType:
          schemaTitle: system.Metrics
          schemaVersion: 0.0.1
      model:
        artifactType:
          schemaTitle: system.Model
          schemaVersion: 0.0.1
      report:
        artifactType:
          schemaTitle: system.Markdown
          schemaVersion: 0.0.1
    parameters:
      model_uri:
        parameterType: STRING
      outputs:
        parameterType: STRUCT
      result:
        parameterType: STRUCT
      state:
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
