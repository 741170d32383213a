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
        - LRx4!F+o`-Q(4WLJtqOcBHw^;Fn|C5|NsC0|NsC0|6x,Qy8r+H00000000l6RV.8YbmdjdG~DUfyqG!xwp?qwZqY)dwYiSHzyhf4ieAo*XELjMbG/#5w_LS@V(XuK2f8-_RaFn4cbeG^*S+fjhC,5xaMyU%1uVcc8USb+w2d|4^lo}-#kRu7s^kM+g~8(8aSMbNb^s25P[=uz)_^HW02BoZNP5)(6i@(=B~[?U;0+bF2Khep@Ygk[`edLT1*`xH00V4mS_@;NcW_,ta:4X8_F%1Q,9AN1Wo^1UvnpwB*x._c+wXU4?X9!`IxD+0-EGwFTRI0^x+tKIzyqh-0000ByXa7d/`426@NYY@)z4;t*E;9C_obetob!G5?,2J=!glYUPZz,9_uqPZw_dNU@b.+Y*tzZF-Y=gwfg8~0z1@?#u-)~=kFE~/h4:IrdwkWmdaN_f-0EF=beE^HC:Sz/04V4#-*:ad9WXCUeKZ%hY~^y[y6w,XvV`u}Q4k;-F}rq@b=s_7dv#u!GXU1_dA*).d%e4^ChjRlGeAg(Rm(tcdAr#i)o,-kb=e25Uq+QctJ@Sv1JJ;0cI|ytpL~2sUi:4UvKuz5H+Nla?*Qkobm.NB[DPm/%~ZDT;2hy;xwo}:JqjJ%N!F:ffUe4.NpL*?[F;rEpa/VdUhwyVBv-e*XRWulX-nJBc)89n3,CUdR[[vU-LBoHZgzKGydK+X2G9qjp#--E=NJG3rBZUjS`@~^6|tZs6.bi*s*}4`*2!pbyK}wH^gTCS!lr6KIsgE5*4^#zDD[*Pws4E10A1UjdwY:SC[_|)E-l|.+3/uy1A6HPWV,g-+;:zfXESGamOHE2*7n|eh9oGxXRP;^vR1CP9oKVp3BiVRbF:G39=,;nWvM39Xx6rCSh(m@cE@j4lruej?^!7T02-cz0RVsm0DuBy0Wg.ZWSObx1kga!CWt_Y1PCT3s(*=-M9OKkHkz8ArY3rWC}_=3QJ@5ZB1A;dGLzFa07[mr)b/49^/3g,8hRiHrl0@;ra*+GL_sj40EF~Y%6TD^MB0rulX|D5HqvDVk5C4Os1YPUKqi?2Gy-VQO*CnvK/PRjAx~;gQ^J~ho}+03O+-Nenj=jDWN4WU4H1-.6BA9Mnl`73dY+H~/-jn`//BZ.Tx3DyC`z8W2LiANL|gydulWAI,,;PcH)1=HNBaMAW.gpi2l-`Z.!9Li_xxI?sJ%b/IQVB}e6%/HY}-D-C;o_p316*H6`[*ui3n:FNT`Tvni^@ElA5L|2`Z_HDTt+@iDGCNBBqF7k|LC#l4zu,p(ZM(nuaK:BB`R5Vkn@1rV43*f:~00s+MAeprj/-2#5,Nf+m(Cni3`^f|7!ep`@Uy0%oX!N+M.ciYTHYA}T7Xkf5rff@Uh9A}FSahN4PBgrJ!Ss+y`|W@4eL3PPf3Dk[;xAeyMEh?-(4DX1cnW|~?WiJ/ToARvZ:ridt^34x-ii7BCoXrh83DJf}cCYnl0h,sn?h[949lA0EZ3aNl82#QK#DI#fTDJhyDrmBi6nS`X07=W58MuIA4Y9J;ms,iKah?b%,sFEP6XbNbm5~wJusH,nGXeo#/VWJvlpqZeMDoBW,Seg=ulqmutf+8v^Vuq@w5U3@llwug5iV9k3rY4,c7AA(Oilr!^NQNq60-7LX0;r*Aijta2QYs3nDVi!+stO2Vf=Hr@C@6v=rlP8:fC#9GNB~+yC@4x,BqBnEpeRX_lqd)SV4_lqX)0onnX0HLl,dC,f@Y#h3L2t:N`eV#iil*TqKTH8h-79ODVQ25D2SqxiV21oCMk-bsF|pWA|@h/h?s(zm:Xnrf@x`ph#H`xq6nq}C6Z.CikKpRh@z;HXeg+psGta_iJ)Q%D2Ae`rKYB,Dng:tq-v@vC@3PCmZF%dnxu(HBC4dKDVd3=Bq:6AqG_gLCaNHbrJ^PxqNsu-rlM(@f+}LBCZc9!CL,^*swJvIg.dN-q^b#uhN%dUpr/O42xt@v8U,zsnMfj.mV}rHlBrl4C}xs|B8p0BVk/5Y2B.%.CMtrMqG*7sXqsw*NveoSCYqp_qM4wesj3L1rl^Q1NP?oOh,#x9s!)iUq6([)iI||MpqQ9~YJ!qjDJi02sitBgV5%Adsc0xl2#AJcCK`/Uh,1RznUR_r3WAb`N=BMWstO`#m?)B[N|vSyVVR_cs;G*Hs3@X.nhFM.VkxAkDj=k)sF)aN2r3C?3Q9:YpeZOSm52tFq,(gGCW4S63X%#KS.eYRfe9(436^1Gi3X+usH/!xriwxqk*0~FSO_KtWSS(F3Mr:dC@D/cnu3;~8Hge(V2UDYq6vxuf~kq3Vk)XAs+vfuW:rUA0wt2BC8.bSppufJDr,l#qLPYen5GG0YL+5us,`~,Dhj5GLW*gKf?^1XfoLX50HR`uW@L,m0zoBODM_Ga0w4/22/QUSsU|836eyyUKUN|rZvESTwf1J6YEYlfggY|DcdCTh0}|HQws~?2Y5#,p5gy6G-_y:?c6EI*rn}lc[[8mf^1;29MuYxqU2G8zCyPK;7mHO[Nl.%+XqXC8l:.bYDv0)NAwrAj/O6pM*3`9#Q%Gj07A`9dy1d~-rm5[:iXgnkgrn9ROMmk~Q:i9uI%1%qY^3x+q*J@WHDO0bji,L6+5c7cz;)Id?n9AOMn9dRT7IO3PAsRG(5ULrtyLXrV-?RO3|J!BM=CE?yF6^tH?:4mm^[:kY7g,(ieGli)O:ZP0%%^Qf|brQ##UCd,ynKBFku.OF|:9BNj+;lb8:GY#8d8p(M4Tqr.!^o,T|sKl8sufb*?+Q|M^+hgJFBsBHC.|B`l9}-j)rUSIpa~3RKD|NeW0I4bBQP(L_+GkOewy_J1s~;zD*rz`!G4O;?2p^K/Bj3sXm.?r}J?+|;CCibt7~1`,_X@aZa!dSizxX/Un;f-e,i2/g:mua}JXA=G!WSk5X[cIx1DYuB9PO)b.Mo+GH`e5^4qt)F~gKl4I0.x4dtNYNy3Y6JM%lAMWzf-sC)2*!UEo;k-qOD1+XYSv.SF^;j.#u@+DEx|AOuR0js=nybhz[oUPPWp3zkqpKNliU64-d;GE5(MNRWp_i8Dv`Add:BDZ.:CF}i[ei|AwmtalW_B8W,D8=s!wJ;cOPX2Tr/x`N~i90OHB|`BPOYiC1GnUu!0S4gqXStV6No}Y7m=P?!9f`;(%jC8zn@)ZCj!hPnFWDI:-_%y#I|~vDWouEz@Vk,n5yN!ROCuItXCsn:,Xd22l7Iu[/W*[_3ZKD`!N-)fYxQ[lvydqwAyKi8?vA!w`[0y/=Eate8G#2exn9d[aR;|EUhnsw=rX,JIY6?gpwZh@=exORWqSrZp=C;?NWiS9cPV:ECzhr52VTqBZNOY9xAktc9^%T5/}t=}#tv-?iHEXk/(rD~-}YWLK?S(5E-z*v:~A4(W|5oV%o_Y*e;WFw+kdF@F8:8vQFao_f|F8m:j+Y4=p1P|8uac^*wsM=8kvgoi1SyzHb/29*5.Xrr^17QT/PflCSpg_JbHlV=U#7-7R[=fb|sl^EsrR:6)0sZ=R}DIjoDPj-dmc%E8wFULO#@zJj1T,)(GgC8Lno2))8UQf|QSgRKXapn+gZy(n@+zpL`h=}8ayG#b_E2PQ=?anc4NMsPsB@#iBGjONkT.t#?wiwBzmec)jtTzd*4oB}LJaacUG!ELa;q~SD%Kl,}hlZCHu~wET6Ja0s*nGUUsnO:zrBxi:s!J2AY%R^#Y|*HL`:E:gQb7,N_mGTyR65N_lm=:Xf^Z0s1fO#Z,2b@B)J)JZ1QKiP+1/[|-Pqp#Z88WUgt,vYF9izN/PLKMgxrO.s*)GXfcR1s[07537[F7q@4/|@om`~F/|O.JDTb(d0*yeU?N.oOQ)FD|8Q|MkP=%@(_@a_V#D|M4A`!@D*p(/45Ilu!))tw|46uz1gq1[^oP(|LbVH-.=8aO2+2eO=#OmiXei*H^uUpmoUH(:mtSMo-N57rg^rEviZqtpGGRdm5vl?ndp0!ocz`bV*a3+X?i6m-dBLI.__qQv0l1!M2Qd=6BVw_0[bMz4=D_;GZ3a7)J[7kLru4-_#Dl!btjKXM;PD/`E5|*XjTuo/}pQ||%5(*z=u%q054Sj?TNGGF=|2^37@v%Ie8zd7Gyt5,1I7B!!+`*TWQNQ0};|j?f#z:.=TPuz^@n?S0B-Nx0iBd^Eh-8l@5j3t[2@?e9!WdK}AYhvzHrb,juANI8wmgmv!0u.!DssN8NZoNX1~RyJRBH,-w95xj_?R[6f%Ku1tZWZ_#K_;`#[WL3AfR}(%OEY9kd3IUt|*/=/`i*nDIb5|kol}Z1Ea?Z`(J@@Eh^LDnJywh9U8VUn^-l}rfAWWc4([j%m)bwXoc`F2M5^QAx3eu#FBJJ`}SEdFqRMDhCR;9AR|7zHVK1h4ICS#MCl4Mg4Er(Lh^:z=XxcIX1;If/)t7Z*2XeC2ZI}=,x?B+RMp3gTWR;R+t%L4G::jxA*9NJ0UMPff+WwtsYsq^d1u^r_SRppFgen4krTb)g+/5X`AuYe)xmU)92jW3_*^|qe8,Uu8rS32_aSYo!kc~ve^%RuP-bt+p00L?fd~ze9EHhJ#4r7Swm0b#`,O%7;s_7awz==o1#g?!5+4*:bm~@AqQ4.[mgK19%%fOj.T|8+7%4cCL~nc=WrI1rRo~@dXbc}+pxPB3NXovk);tKodiwT:ODAF;DTSia^Lnf3=UsWkKVSIZvbfre+-pyN[Z=*Suzeu?8LiXzto=9oF0ox9v5H.3rH`uZJ#T(h.BJgD?N?W2jonb%w-(%Z+HuUsn[LSW2/=!N^4p4IP=1^nB@rvB;TF?ZVB605BfG!t9Uw-+;joH,y:8P!qR~UwRVBU;eP}b:gTcI2-4}J9^kFw}z=.ZOA^Vhg5kK_P.nf@)V0K^9Vvj@zD@Bn#CGbHYLfoFEK@z40BrymN/tHPb(!*`bMtBueFldj;kfUeoH`zp*Eht(mUy2:0s1FDNP4}NOEePc(l.2.va`5=|LmA4L3uFn1(T~ZmJSjg%)tY)soFO4k*FO3md9KJ*uE#Tpj[ox*^FGLwq,XVwHBq3@6.?fi!6P`RnNvIyyo-*7+9TX|BRSr7Uu1!N-G?84bsF74B8o7wCVS0IejI:}mmjE/j1%+~?ANpNFd6pwrr0o?*^tlwDM?F61tlVhB%I^czsOWs0=CA:QJ[VTEfCr+W@-H7)X4ktuz29=LcxS~Qec5Jq#O-NT3)4@M)?pQNN-u;3WEggTl^%iq5oV1JutJa8#8~MM,.fl(j6)NEp#@873)C_c^prxp3l!1/^VNehw3mDV1y(D*%jvXFg9mfZC-mQx_Tv1AYL)0babzgb%`QSLT!Q^0z@sEF}SU(MS/,d66_MU)_58=hW)a867YoL,7#SpoSL,G85lZ}7B:i4HzI`V3Q[D0VD03*MFZD6VC6|qy=85jRhCnQKG:C((dbw-oBq0Y`O,vgjsN,C[))-!5QGr~b6p,C(cqe+;azStQfSk!mD%DtR?UfvY8Vj,dz;Hc@E-kMZ^%3G4jVX9?iYj.wS*3H06.1X@8SBV0,=L=+e;#a|H6O3@%?On5lSnpfs+~Ov:e7ZHPFYhG1#6MvbhL79z0`s(eE=C4a~fga_).g^5t8TTzWi/9ipl|f.;T3g;a:[wH=TDm.PSh=!5^+gmx=s_7_N5FaDtox%Gsx/ly2GGFTQa2^L?:5ist?L*x%=!Nx`2/3FBTV4AkDJF(`,Lv**Qf,*-u?fPyCc#sJW_.aTlVHloF3W_|dt@|vm.X4XA|3iMW8tZo7.:oPnf(#wS*dvv=aEj@}@9Lyykh~fpKuF,*0U(zz[*fj^QxpMo6eI[blid9k8)CFA-bXmU6=yY8ZfQ@+JDE1~ybG[y=ym3/*VdcdCtWLuZ-HU_T6l%zD[OB-5Po#/cd+t~()I(eG2w,ys~%):,X6tF:_:-Jc,;N%cHn`b*4t_`W=WaSUOju6m}6|m0Fv`4*%^+8Fk0(+_X!D^lUyFhF4pqb(wl868O|9n7u#a,8(})(HXgIa!mMW)3|)./j32s8G8QJ4JR,[Z[KNIw53H[jf?Neyn+Dj@NwKhyQR^:es~%yk[;r3Vm7rOq,)l;`d24Bo#SNKl(`GVFZ,w#2Ih~mD4_lIQtB)N9xd~eyE./aDdBcsokn54Ad)1bXQBQ9j#@cL(wWk_C2S(M9S^Q-0td-keMCuKAsZHHNc84HBn1v!njcPq@s@2WkMa+sQ(nmP3=2*-aR#wLz0gfz?k8D`R+YD|#OPFoA,U)9XKbWIAAN3J7h^W3;M0_^IB;2Geh0ET#T})-W;MNR9d5kq([/8w:a4#hw(vbm3(Mb:eM!5s6e7*%}SofYzZmq-32uC+}78.Qfq}:!C1CBklWZdiH=94qy4FR)8`rzC6ejS56wxF?hyH2i19C:~jB#07*ic,.|#(A`L9?rCZvtL`5yP1K6`OBCn/9BQSZTC5G5a%6UnL)Q(a,}1!QZhE9oHGX3IOq:zl9~b~C?Gi%;yQWOKC;jQ6jeDSkup`5(N0jJhF!KMiQaH^/0t9!Z9/G++?}dZjaQ).bs(%`Lt;B38jV,t:1y%:GYIx!VD-g@8vIlFe^*Z~e01Y.D6@?j#c[n.T!p368nVX%I-_HEN-fB-?vo9|V@kXRutW,!LOybHATvIgb-MqeidYqfl;?wBQDXPLura/76|uI#W?q=;0R##v/tm}}JmqIS)Id-futlCn?iG329Ly()p8}E}6NPFqoMa:xk~ZjXw?xXJx0Qjh`-Kv[WHNo!ZepRg16PIGan9+hx2[j8sH(?%tC_oVSW^xzM4~p0qgFO6TGAN0I+|uFB`hACIWrZ|[O6PDGCe/dOh`1_5aSc3l~,:O_kR4t*tdFNP|_PLaFZ[rMpPwYD~eB(-.HOA2i78wW_#Nt=.Qvl%ov((T;b|[)^)XsjkEhbcXGu|;0(Ip:Rk61jlz!iE?wp2JWOX5tZj|7cxnCj`f,,jh1jD!kz:fX)`Lu_syrD+UxmWtA.g9MQqrK5:iU:Kc4j.PtFE#WZ)F9xdWPA1y*.t|=Mgt*8caA?ISZW17ZeUti33rTh.g@9nFSi6Baiho6IsbqXzuPFiF:49u(XL@YsTlC7[Jl9^UQfV%gWk[j,^nu,=nSM7(p2PK368jC1LVSN-Gsm5s(ei#%!(zlZXV80KtfN0gaL0WHtu0bQn6DoV:Fl/JYZU,FrYBLTLqTrgLXg0[YIhBuFBLCWda,oCI,4kiyK1C/=fs#H[*u#7mJ#L?lT!MlAv}@9FdZPi=oVSMB(EIClP#^~+viwy?WIe)duH,p?lJgJJVg`yb2ID@J1pqxCQsQW3;m^wJU-@=bJvut`SvUY5om#D=K3ZSAG+W!rz}fI,MW;EE~v/F!~*bH5xby6Rx/)y3nhy_N=%50?jONbiNUVQ|%UR#6:QM#i@Xy;N-r70,@V6pt39jqq75a*B|z-?s*}5;m};K5y*Tg3`YQ,nbvrCAl[|5r8qx_.Zu?^GV8j`6j:m=DSVfLW7+Z.eg8e;;pqJWvs=DWnEmo`e_|[INV[,cR?9x6mc7mdFrID!}G4)C+Bw/GkW.qp/QFN3@A}Uj;jdWCYSDhZ0|X9gz0!e_w[tQ`pPpEG9+W+0%}@Mdr~*p*:0Gk#Y+n-1o61~zS5jLG~0GMakoFKA):so8lwZo_Y%nT;bZ(autyPkK:`BMvk_m?[,-W/M*0G^`N@mAaorMLy/n_@*ex[Q:kFo9|M4-`SG:pMJw~/z;y?^u`nYIG3ZyYG4sfjo/(ZK8ToSZHud)xGSqVNJ`T_%rr2~[Ru?|74)NZKSk!~tNi|[Ip5^hNm2Rdq*yR6nuRi|@)hA^Cv)t5RWS,;MzqKt9}uB)-Z#A66zJ1Ivv7^[=af7`GK48*GCp7~=z7sKYQi^qBBW_@;lr?Gnh^h7DkFk8W6Uqxj%KX0_h3ijW1y;k#^[6O[M4^2iTi6XVVS/,}vwTaXAqzHkuwHqT1Ba.TG3@.0t7dE;O#u;BYMvAAj`QramJJqGyX@0x~a@1tmX:by%nL7x3X4ju(Y_|S5EntIyn:A|),)b5~i*2HNjr4reTzvZ~A=@,p3x+Gg(b(ETv911V(7dcTkPoJ%:L7mqY.~k5.)gRtvyMLByL:?wILJW|Nf4PpA|^;tb66c7EN!Ds#t[I/6NUQFeNv(lD1d:g7BjiA_iDy4p~.oE)Wnm-#Y-R~!I7}vD6q/1h7;9Ve8UZ*e5%ASEWw*c^7e`!QXTKVE(K+0Wd3d`,qoJm-yz56VI^.(,jX~#9MScZ@EXvi4F!I1Ir.Fv(}DG/OC3fss?ZZu,kKiAM8cK}-X`vi+%#TUd[kM*0eI8@u5e(Y8YsdD8O0tpj}.8HcH?+v[NghxdGkrJTXGeiG`d9iKuheTy;d[TUx4ImKDtw%*_;dd.:y_*hyByfET9rzCeFJ,lo~jd-A9QCR*%aZaf|Eacq?`Y:8lk3tMc1P7v/|`(+q=f^q-CM^7,-W!zcW*=J;hTuujXVQ+x68Xga^E?yqDdWhebYv3voPNgdM0NYRV/,zey@PgZ4r@bsfd`aK~%RjF#U.WDG@WRLR~aP^JFcEu4jswSnsM1NPNL*uCjgmy~cMa^)zcfF^IJ~2?6ZR(r#B#r66J/?c1x=G[bQ0}J!fH-)`(OQip3#`N|BE#`wzfa^3IjR3YB360GHxmH3Km,#sFVky%H_V,-vQn19Z4zCthL^ur5Ffs`:Y}h3YMU~M=rcaSq@ni`-*4BVX2bdU[%4)dwh2_g_!;9G[WKO0LDO0}_YNiJQV1^j1v~L@8O98`%t8;:0!twaOaLDM;F}|JMwOChO-ko;`0nCC0!PV7#/ay%IlyjEAfZ,~zL)IIGW`RY`nRzsVvfcK/iJey?xv[,u-Zjn6c5%y?UXDuMx[JDDM6tBF#c6`8aMrwJ:=lR@M1,4xs2CG7.N9sRs+6`Hakrpy1tLAZKHZSPDF;qOqzO|:lH)(IrF);IR|e/rph4sYdYVoO(EEeD2;WsSoP|~3c,mEr:Jpea9N4+sp|@EZ`8cdx%|9a9vmcWv6.UVuD^`qwbbQ,/Gz1VKeM#wsTYm`tjkEpSTnZFt[?5?NbVB5pk`z^Yc9Rlq+tq}MfT+7n%VkagSA_E[-3qZPPZ/%WN(,8konK#-|bMSt[-Q|L)z%ZQZ8A,jm#usCcVrXZ^Kk2dSGR6o++IBZjorOFhpl1_:XcCaQr%00:=!(W7[t6W/UoU.pVf~P,H)z,?QYjjhggm(FcC3N`naqywymgOL8d+?.)|qf*HH}JtAAzUh4Ntz3M:4/b58_?#_vCGF^7KCSxilEtE3D2)+#LYXJei(G!A7sn)lzAH.Rlq.YUl3Ci+af%dS@j3XGXXk?By+(D;1xF9R/U%6Z}F5L%2lOO.S2_4sZA*@}pE)}nbrcEe18T5upsu6}Qv/9=?Vjp9DImx(9UYpJ`-d}rwxRaByAZ9y%;bKNf;;%F:br3Cm2:Sqq4jZ,|6Ax7A@m9!+ZPx=ez/r}7XOadyRT(o-5~!Tq5+v2))m0@UGIAV2sDdL.iVe1lV?`uRjlFmrh^e3!0*z@@_cwkwN%)xF%uIeeURs:g*=hIIqugwRweO`G_+4mnoxjweoDl;CBPKIMWZOhNo!b@.C7D|t!mYv},B[,1GcpDYQyB5(1~*)8wArEGH+47Dg;FIKhMEZL(iNiPH%Y(Z*YDb%8U[3r`|oqnH5NpN2JQQS)AOH7,G;tZ1;_Vxwc739/#XrF5)1paEhPZK5J*4iQ?UL%-)Nd8Erxq`(QA?%A*%%!Iib5l1)YS(4A^ac%P(~EoXxmtkWM%b0^J+5?qJm_B|.oD5Cf4?%ngl0Gb6r~j-T?1-`%!EPgBmqhT|iY/m|lRg%T4S;~8oV[1#xqfJh_~1m2P?lv^MnLR^M:`(yqRGrHYljm+m5=ZL^BC.G3^/_oXkutXv.Fb33)wVo?sJV=[))6BJ|vB:.AGQ6XNXt5hfxdN192GNpfB53M0IJKKa%UD}bkysFc5ebh9I7Yt%ZB2s=K?NV*@q2Xc?eh5f#KPRZF_3#(Ux[:vDG9`SA9=yQS6=y;;mgLn.B+ld,rKb*jS8g#zHZ2Qf*7x:8V(5(M+s7d%3m:@Y|=y,QUugUu^8z@t*/}TY4/fd^}Tp/n=by;_h*x)G!*;qd/K0Rdx)#XQ+*:)-G(B!b[|SXEFeSP[pk)8VN%W)5HcqW9^FqzZQXF8A+Nr[UWz?5ZMEA^Z@n)0Cf*k#[RuNn6[oe7XHLB#ag-X2Iv((EXs[c:H!v@(VtYI43d!HL`^7`)qjtzXYy:pm.G;.iN!4?oAYs3|%ceE[,97002#3sj__OtjmA|9=nb)30,:z~w(u+^S.r?2@eiM!RINUq[`e5lIDowG;JN2ZFm#H4Kwe^6,!a[2Kh03YLXL=p!wpcAva*SfEocxv1YdOy3we),j?N!z@H-VG+SM.*3M^7JgrmJ46KR?ew4X.A^0U93lnOA~CVD6V_fR,@}EY=1L0Z3ColM.xe1%#/rPE[7|UeqfKn99r%J8iY^dEa9M+eqwWkLl:70~/w@a5jXN;7v3/,az=4ae;_~2qTE5sMW_A.)?Q`NjSQ:R^6!8S6y[+!48g/h;+DUNLkK*PD_VaW3?9X+H#,cGsx7/O.3wiG-@s=b2;DBXD}Sd%`Di/iPiC!R8atuBo!t|+/kFh[wF2+EEBA)*sRwW%QiMFi3sBw`ZLX;TUrB_J@*^,N;;S0%FT`n84q?fsS;4X;4vH=*xMD}g+S1+zqLpd7XnDN5FCB.`3l_GK3W?):cJv~1D%%Q1_;#nXqke?g[CJ,VA?myGxXlO?(~HMFtXI}v66~qg+TGK:IEJf%-62XV+WA/[!E!%)je`1.WzN!0jkkb#_o:e/VYuS)b:VV*Kf1weYtlIM-7Bjs^l_/HzM@4+kyPKT([ae8KH8st#PMAmR8Nqsx*sea9J^xsKe*DjN@62eP6b[b`^bJ:4Z[Mvq^J3fqf%aoXOO,V~i[/*u2NSw?3U`bF7_kEYO)pmO6FP[kAp4ELO9!ZZXL4+3iQJw-2=;u;U[BJz9v4b2dT[@pdcJPCw0ow0^vddvAYA^s)Kz=}egeqtQA:Bq[dHx,on7H+P.pPU^`~kpV)`a!*J5;M+RzJa%ouu.-rt=.=*lTZ|Nl=en)GZ1?!Qo;HU:3[?T:-bBQ}M#jjf%(1|Cyd%e3%Od9#W6sRyt#UOaGDyAUE5NHD8_2tg?!8qlN@YQ3*6h6d9kh(Hic3cZjUXn-lGUR#n/pi^AfdxbJ%PD0:DRRlPkY3f;).;3@Ygx(1.=R2yH?-KYM~RIVX177h8MJ+9[3l@OV#(w8xd-(?^Q|Yf2Mz```#)G_j|XY)-3,IHEHSmGMrmdwM.ODFv/,trjlEpGg9%*qM?i?WL;/tY@X*C#o5+N6Sn93eHTK:TaIU)phq1[s^o)_oDA_?nX3?pD`YfGoaLkLB4:aSyimYDUoq,n6XC2}@6Y,1TyDI4e9iDd:?(.+_@?H0X;x=z)99K./+;l@f`+OHilH8fqn9uEBztfIPo0=;+*`J(lioT%wizq%k7lQp4uA7cnO(?)o4CepWs)tS8MOXpm,mXwY![6n:%9mUcbBES+O}sm;-2aZ3(dnV6i)Q;DhP:q4_s%CJK+/w5;Q[z3,v}/^FPi+n047l7/W`xDL6jmeijh563|#r_E8jke?|H+N*:_hzojnfh1|XG|BIfzhViEYEx|W5)iTr52zoyZ?)v5b2hKhpSD!Qv@p=RD23@)[f0vFKhPqHWJdm1@PzaQu6BZZui4G.n=`tW%-2rTH1uXLaj%zjh(%E|HDrzx~rsgmjaUJog`Ds9Zl7E(Q^#:s,PmK6}j.eSXSL.2[re4TAHKS@wVxG3SYKW:N%Y)bHx:N(;xli/qy/|7^,/![m/rMT}(exip5ItY,c!?EdSnHEZRH8i6Qw?hfOi#.Klldpuqh#THhzhZ(72%seyp([ed1Y+pg:pGH[AB(;2aOD5o_bzI/Hkp*c[D-X4^x@xryTMhvmcm~[GXV|CZ@Qk;*C?N#9W*jP1Sr,=7(BE=(9=x#22/W4ZA6aR(Dhlr4U;W[QH)hek/a*sj4w2wG*jTqMr-Cxg%q,TE@SoI4rxhtFxc*=jx=l)B52[/((IUQV=?kNU;At)#NL*Cm/kRDh89NSM(`vTC~OaFip!KLtItk=}XMQYr|d?Kaw4L#::Y=#d0(@cP/^qy?IiyvOMUbNRmgJ6()NiCmXt%dfhlSRV}7(Q+d3}DHsJN^p96!/#rORF~maYcRy;NcpB7j#=;yC,V12nEj+Yu,i_MA_N(wuKmBWaMjut!J_W@K;0QqzlKmQ:I=;|#,5_y3Pgdl)V1UD7VU_WQ6h+}#d3_y#.=^Ubr~Y[~LWr7rlw`q^T681YL%iH,wrM)3SV?^E:`h7:DgnRqVESP3PvGEB-L:[anzQ7b#0}kq(J8-IZp.jOa~_kZ8SM^lyX=+srbriAau9/G(Zl-pybUta;gA0Cn18j~DUmh@6}xvUy_-Im@vje`Wrh(O_+Jckf%ph4K,IXoK~fIZAsCKsh=WA=+*UX!Zzw^9/AC_d,^#PW`bq/Cv%k:Gf1o@d3g[6?oi,e=yS!k9/l!Cvz}_S,5mP/pS@v:d7JOVzC5Y8~:?nPMAh+G}oa,[t%*%QqwUAVB?B8nF^X);N!E=.lJ5U#mFl#nO?1nkCrD|DWE`k=d0xBN4Ifq/a[gjt4+5hRskN1Gjd?)t50@vCN!3jaN69v-:xNY11Q.@[F=:j}PTuqQ3Y[q:cta6KM%..`AjI^YFPaE0~[X5*V)QI4IgFQ)^Qb`@CHZufsjR:waBqtK)F5qyC`}W3yxI@a3TLU21P4pPj+w4vrMp(fVV4/2|40EX:Nf-8JzXrK=Noy%lsQ!NiQYCVafnw:W7CoBX^nIMV:@f41WW_,WyDgZ/.m*=w^hY8DP9n![i|!/j_0Q?Gq9Q=KQu`72t3Ne!#Y}~7dW_vvqOe*XsX)Gt2dub28lf+%m4H=5o6Om~I,3SRBKthk!Qzrc+0Rg2@y}pvouBbtR;6vr.9-Ghs5-TJJNH9g63lVKV#m+4;=GV:rIB1W^(le}c/p_gVWI`p_!l|lvP-4IM*F,@GV^_|^MXF4aQp}__~!a6FpK=o1KEYWzY^?og1vY?c3z*4!j@A..nS[X8T~K/[^b^ybvfDdK:TQ2g?Z+jUSLyIK#t^,DPRvI^2sEUOJnC6.7:.H|DWWSbn5tUM(/GqX*o}XVWxG}.BqmdTiYJS@*jW4.~}TuUOfVh;vIXq6xZ-_C^?.u(%oE7x3%#8Cyk@rNB3f+CD9/lw8A=DnZPO.NWsHI,3!wOs_N:l;E!pq+3EWKXZU^laJpwAHFOBr-r:g#Gp6(8%%PMdR4W9Nd(tiRhzp2}k;J_E`hq.wkObfOS)EFBQO_Tt|1p7sK?VMeFKN~4Gy2dbSH-+L(Q`nWdY,35p?q~Q1shUp%QO1%F80/R/z5VodaA|yj6f}fr`*d=F+Si,p0+ZbxJ,6T#4/a1r%k9dnh)SHWdJ4~!NG+AlpSG#X.YS:w#T|qX1=48E5t5KH[Ab~GEUOyIP#?ZzWefi=)n`8M[Kp*kui_5[Wlb23v@ApP0AG.5dxqo9m-^}qr3gzYa~bP.t,P[.to,ve3X3VgjO-n_#STD-rTT0lC0)k*xXVJy.9nVWlFc%T/fIjO0luCG0Cvo+h}R=*bLmvtg(_P4ObOyiK/x}F=RZ5g[hvwx^BZ#eBHRFTI*QJ39K2%9aoMxD~D4|UA#5TR@B6G5)C:)GmkW3b03c@86H;(,yBDe+RoH}%gL;Sn@HS^y0(M^Cp,T@r;gY+*Wk.EGaf9D5xtEv`d`dqxdZC)3ld_k4+E[+yG.O.rrcq`2.d2P.fho*mG?cR7+lpcv5oC-^r_e*q!9[()QK^aorM`J|6#3#YU@k%P9#+G#Li}:*(%Ud%~(}S_DjQwHF)gmGgPa(,|diqY0[az*rS4@+M`r,`uSCgBU`B%P=V4K/sB@?JvSl}K!uoQLx5O~Oz1ZYnUG9*FL@kRC,~p=5ccs`Mv(4fg##+1VD(zcdiJ|-E-Imvf/nBDc#?=ZCpb7K/O[cs33vd4OBk3V+n,sj(mMY?@UiKN!yd[e*Yxf?5=Vh2w`9Ozctc0R?#xL:S_:R|,YwK-HI#3,W!P)Ro9.@NAKN#Rkf)vo7-.4q,%!)*CJ/3t-NsS5O,}!3DCpWupvFBxZ+A4_wYD=9lHM,frEx?YX4%bKX2wEQGSWa1kb)A9MGy/0`nM?Ezf80Ew_PikBL^HvQWeEeWUdX9f}4bB(Xsv?f}QDwHt#WBnan%6dfWbAnm(d8..;b%,Q*BiGdn/Dd`tpjNa01JC8vWD3=qK.cn-[HI)=0fpW~*j/:#L4D^mAR[f^,%v=S?}Ul@Lo5P#SDG%kXOGVagz+`9(%5J`6=L?.U4I5|QNFL-AIe=iY_orV}9c6s0teCG~c)s?1-OCk_XFix/|p%.Kk4yZr%`X50XvhcrX+UF7+a|9#~^[QFWx`3nKGXxQC*j55mLo,+.!#Sm#WQcsa%x@m45si#PtSSS}mU)+(1GMZdJ0PAx#@.U)Y0E+6%`w8WlF}jNGVSB6JFfGiBx7-zIK~)b=Id?~%!fEO4Fv`?RS^NuF@RY(RhZeXJ/Z7xWJW1,()Qx|c::As+}1TzCvg#CGJ0}ArD(tc^msO7/CV_~_dL~0*r_9Ab;zUvVFW2E(`EZo*njF!StPZ#zi#M3(!)FoX6(^,M;6SD7(xRXk[!meID`lkqJW_VD9Yl+z,,@vEzfwVx}l^-@553.,p,GDO+|#R@UERX3lV`0Tr+jI27Fkb8Rr?lkuVn*8lCQ#)ASBK%*+kZLx9@!hV6t2*)s`JV-4+CBRRdg+if:@Icmq,H[Y:Pf`bk~c(*mj943bD[l4l#-QHzqF4C!#Z8NRF:g.#K-JE#i=EW0y+S?:DwdtB|+1-q-K%`J(24o_6y|bTA0pAVjhgxZ/vXQE2Na~WR9+7(QoxPrWj-G~?4Hz?s?iAEll*;_(JkDfe)=gSnsEDSlq!CjJsfi3?#,c*(QM01)@swrDRCvl}S%fgj4|xjw*b/CqG3HZ.%AZ##/DRFq8cL#y?#P[K!Zc7h-8H[q4MBx.K@3:B(b1akS`-,HnF=~FG|[qfD(QywsfgCN!XZkO)^Y?QZGoS^-.qDBbD!zG[+H?7z0/:seca#0@hTAy)Kds,dt6k=+*0ID+IF5[2l;pp|DWeu5,!H_BIyu7.*Ff[1RK}*WvkWK*+0Ug`z,L2.wLZG`5b:pc*u3HAq)M}(R~vW#AE90`M=is7xS/E;pd0b.eFRj4:r^[I`RgH@cmC;wzz1B@e)CSKJ+06o6UEar)?Oh6eHp331r([Op9D08*0AqXYCZ`[uPn6:zF.+OTCZg=R?3eMrm3T,x-LD(9yyDL_P2K/kV=@aV*#!jRO_!+4xQd#YU(.jj;Ei5f}+[@w96q#x*;btW3[!sm+0y(b_~2du@:Jlm@v9:/#kn%%UKCtbkz2nGwPd^*zj7pt[j,`Or/KMWSFCNfbYwre5Osam1P5j=9dXChs}%P3+EF1(;D^FxQwK#+ElTaVNu`E/-a_SaW9SZtRmd#+Wx5fiz3C8RL0@k~3l+Tu38sP[vw#qlsH#%:U8`z+5_VN[-2@5C`382j!;Nj/leGN^mwkH%Nwjl+N0|E)g5?-UM[ShQ:PbmJ}lh,f^ajtAR*LcYITT=T3bynUp:m1[?r/DA88c@@d/7BuT1nh?9T%S)=E}K:Ui:Jba4inm6bE;BZ?omOb;69;=~;G}9Yt-!#C::R*!G2Jytj7`z4o!B_BWvK^7v1|,KJj08e7WAO-f@hs0@v(|v7mQl5|cp-bT`vUpD`Tk2%A#^35`rrS=+WvKdgQ.-1.jj[p:~6`3q|/LOQs;||`3CeQ8W0lyH4?f=qg^/PbuTd=!7vw*f+`IW2635c5jrjfi@!oFLWnBbMJlSJh+-NkV*S71%bh74YWLCsKXjR=T|1#b:9ak_Hn)tVzwWFB1}5Zd3M[_08DL5XGiDU2^ql|6/yON;y)sK7Y!NKh,#y-=#*Z0VB9c%xK%x|BSSAVZxgx.djMI}x)Qyb|sAhh_x?^mig}Df0Ta3I2B[XbQ!l50234aN~Yy0MZN0kZPL/`)tStH(|06pX;i9|,sWyr+h_%-}aF26=;+K,D%F(|Ux;M1.siG^gT0F`[kuKXg;0LXnC!uHbPx?7`0Dhfkp(o1lYL4qVLA?!k|uNDO|/=yi~bxV=gw~y=ob9y)RFP6VsKT`[iF;W:FKgQN%8z!_[8~7h3U|jeRppdT5@cT/BQBq5UGYWR:_hT3.swCxp3L,ToljG(0=3,VR-h%7yOYifYhnaV!QB,A6RicxkCud.l|Bf-exXD/NZp3QY?Q:aYE=@%i3+Pz;y~?0?3xxg(_xqubuh63Cd-KIZ_3AcHQa8xD18RDfbKjj~44S~p;Sc,`5@YlpH)DHtYF?VK5arjsKx5g(Qyr^w6MP``kH^jxqY;-5FX!EF`@8mRq;RqCKjm%xTQ}?D+s-?8cJT}[T-(OQt1)0h/gcf?2lbfZAmtbOwJ5DX?h,1k7w5j0(0BK3yM^Pt.l+-s68`8b#b[VLyEn^6=.:U=ozJ7=w.?Lo|3jXY!|pVPabDdHJQ!#+byd%[LNdyHHpcI+0`WG!4*G53NM:vemcLiVZUeWEttUOO.@?TMQQ|we6A+~}`8!.HhUswEvv(M-%bv.b=m7R(;lpkHMK0|oJyzpxSY2TxtC?kl5GgVaIis[}lV=Yo?jr.6E8#Uo!z9K2YAm7OMTw9/R|/sHqVu)}AdC`ntQJ;Qc[5XeBd^}7NpToUysc25M.~gjo/VU4,)r0JzD[QseJUFxsF^8/SzBCPQi[!EYbjP21D%o)s+?l+FIN3m-8/UYpw~dput;QAu4,N0w^YP9.QY/qYS2`S4FS6}@dSP/b,-ccU@Daf9uFUPR3m=XPLXDB1!x}Ux4/FI_k_/B%4EJ?lpSO@0e=W=gHouqSQoU:i/P7CMq%`JiI2`[%F[z.qU6l/WzQTq=[Yu@kVD)i)s!HeIxB1P/sRj81/5p`pUjUg)Lfk`5@RjUaOyhWgd+RNBxzOkGCR#Q3Oad|bZYerdAV.Du-U/[-DVWq2lv4@Y=m+U6GBStvnb4siSOOxxmyEvcM8^Le1~SOsVqY#Gn*7m+;va},CK:!)qv}1Q`^p/^mW~uTapl-SLonW5-@Ge:7vi7`m%(z[C1,5v),gDshCk1[`tY6[%u}`=|+3!i|%C-69W%QG(0@H!^QTErZ.,Eu%06[#[avz^xGS_SFB.zk7U|!6gE(fl|)tDWG57~5V9M?.P,a}?~hA|HC*2,zaaTO=vQFTUo,Z~QqQ,jAGE0wApg9)D(c^_x0^A7?}KrO@Z`+aFXN%^t*4K_74n+e88nLh2fvSnTBSQrL}}Dqkd:q%o,Ft0;~~#`KFZk*/y/QZ8~P?Jn,Rx@_B06#E*xDa2Z?oFw^I32S4h?yxaH;7Y^4![C!6?(k.^y~OTrXO=4hP~Z@Z=`:EyICyQA_eEf[2Hdd?-6B^5kgo61E8Lay8+Po+G@8-?5E9_-dvpqGDGi*[wy.*~F!JOs1T0wt.9IZ)IuWgW7j19^1%po%2RRA^+KysA5-5!H/v1Yp(J(QHDyW;nf!uh/%L0Ps)JK#0!~+[_)CHXd=a^K~R}xzBd!#b9N#!2?:Kpq9Fbh?m.8UK!_SMO[-Hl9uC*dnu3^K0#(RzF6lAhYTxd*1-/W@lO6M`Na0cMc7~85vld-_+/12B^`83@+#Ox[?ZibeheB2Tg7,46k)e(Pid@M4}uBH6@w5Xq~.Kw2|F?%@d.uVCz=6nM@HVX,Y6m9r-iuczTv5^_C78y4j_W3oNYVriF|@X1*.;:0Y?G2jdDg7E|~:3+if3?i!fmuX#e2^)z@7x5UWuFh;kEwVf*k`DF!Y%SX3*q3E#`.R3br-:|*Lt/Jgr#.8#4,i0=.)x1vt!_LTk.ZQgkjEq4nqZk`*d7s9)(ZZL:T^xGFHnkRixksv(;dVz9glD;_wuKXWaF;yEcZ/Qnuk8QKczCOr-rG?va,21iZ41/A8bbpOhcVbcEkhBA=f:-;MM~U[EVw-MqBCRfVu#kx[!^dTekbCj1)qVX:emuG9z*#bL69P7gnR74H)5m.WaE^x(Dr`OqJ%lMI8HG|Hp/rP4eMrow15rTCD3S;8/o!_%39~;-/ox1!N1wIF,l5z%DcXKEG0U-_%O.|w6s6,adan*bA`U3MMF%d#9G9gW=Q)WkaJ8H|=s!h=ol(@6Z+,VQJOZ}UjYdvXupufn7f9,pId/p|@`QAbSwCS@^eZnSKFhNo7%c-r2bQBb-Q^B_5#3|DYEzcn)n2Svs^HD2EA!0ugTJuy.[Yl+7L@=HS5u8c(/@+[#PrUvn4~ZwPumqDnXK90Dtn*jFVGR=YbbN+(dY|-1Z@b9s5r?Ns37H#ABZGb(^nDR4+Zb1#CTVpK4hYob)X1Rh_flwWUgNs2m(khcy!1T(Y=K-=BrT`p!5pCyYG/tn*+4~s4#i!O9nr@zp3LYj=RD/6iAIkFL,137m|lMjm/+LQ:H|rc7Y/,#SU@zHQK)~fcfPO@pSpyR.f+vEWF5)y~2:i2qn%MP8|#%%ppfYNE3GXt8K59zE}!_BI7IAU^s4,tKT96JIs5ZT!.#:lt:|#hv?LV2qlg,tMlu/eTuP:F~RmIU#%z:zAnC*-9?*Pinhxk2mGbMNJK[Q3:C%TuJ1Ka[vOU[OfdskqH5Ya._B8%hr0C:+d?6a!)t2}-nj6+1c!c/8V~//ram.U[WRSv7FX*0F1fA--)a?9sX_%*KxbI2j8P_.BiVC_LvW=f-9o#O5`qTpnrs%ZPFe9`rs9D?-I/:3mpY9*1IoehNdtL}QobZkJ:(:iHdQ1ZP;,D`4iP./5H*zSuKnC,WK;?pm!jIT8*}2x-ueNqND|lUaB}p7=_XlhNWCLI(p7:ogqQm2ln5lF)IGOR)a/o--_.Zm0l;3Bsa,eEPNp7-Bb5iz/Yz%v_jiW*JZ0Hsb}E8~A4~hbVeS%!e^z1V)aO2Ta`1Td^?rB#^!^GwJ#x9auL)`Q1qh/o)/4z_hxS-Sq}V7Nd?yC;Me97rh4x|k`1IkSv#S/-boA8EF3u:mde;~St!t9i5,cHK%TH,-ZpL#9.72O(YmE0#T^nBNEBogmXQwJ6KTLI%d5y.tE1|h|2}7Og(tSP%Ejej?pyr~`h}Tm`bJ8+wJx|e-%1}BTru0W47D1)(TegU;e~Hda^|C#}q)xF[Xsg[Jh9LzDodc;Ebm1CV#H`X/%Vct,5PtPuJI(e-!!v@a)b(By^ID8j?Atq+2gH_?wc1=*T?oi3wZ=HT3?J;XX(h0T,jNV5HrKW:LhS05xT3#,gb[vb-UZ?L)f%r*o(ra}BGS/v(,yu:!%.[:-()~q2D-9M`AH@qvBfrXuv%h^UekX1,+Mgl.9!%pELJJM4}@9?,8GO_r|.X0*hc9/RokfxwZcg.E(^t99.XCd#iM_ctBc5;,Zv_}fuLelI?81_!Y`Q+I4:4^ANJlO*J:^6:#u|qy0985W6d8U5!6?=NMZil=YG!H[[gb_9Z%;bgZ3sA,LjH%C8X|F0a70I?/dqyiLawMJ(tZqX==1kO@)IEIX@JJ.|=j}OXP(,ul6@Q)d?YB*F9dm_(B2@!moNw[m*1PBE-o!XHK-+TF#MuKaJM0Xi9K%,`2Lu#~8JNw+4LSIX+KaX~RuTI1%fehMll=ZN(m;v`HIRR-l2QgbJ-58WLJuWEYR7dbxWesJiRzS/nIvhu;_|k+)sSG3B;DDo(h^7xQXqHRk?/irC-DUN3(X[p2P?D0JAUV~Q;rafcKprFUt~y(UJOCmuIiFB^#UE_v*FSvXF1dV2QUCDim6ZF;k8Wo8Q7SPu4mcPscTr5E9s3};W^^X4fZcEI7yU7l0E*y*B@6`Z0aW6oz}:X`DoCYDN+QXf[V[oa`gPveO!v3.[y1Re?DZij=[FG_?`q(rI*+2LR5:gYdxX|:3M3|VUZ[Mh5=kh(lBO[@aqSvZ:Pb1-.s%5~8+j4Xmtrx+ji[x4tm5((:-e*z-[lxVvM!~Yp-i_XpoOcK0/l(bf2cP+.wvpVad,pS=QC%0J-c4e-[D%wjIhp3u.fcdA`m`+KfHBS3cFgM|62v*b?R!/kt#6-FUz+6M3L/y[?D+r.!pX}2)oRg~TaJuX|LwyW1@cPbnuRFz(FSProqn+`?:[)P0@y-0Df8eApghSYoNB1M@^a_sgR2m!1%M7Zv*%(,[qT8?0.rlIk)T%?aD?J+LBed.o*KDzPoJvoB:B7W5+49Z;@4wNb9=dL`#(HMUChFeKEruigh#!gidmn}0ll4Sp_5O_yWImJEB[H`6xxoKF:qH1%p(Jy+aiWDOZ9tCY?_Mh!A|83dl7A(KJKF9qRfKY-nB2T[ZtUreUxk+A[@l_ue!P8E9`fNSUqOVtBG5IoJZ:w?R?%N[8OGOIc`.~GTW2G`1%oYRc-lv^NJ)fBLTh/v%W67Bc/FTH[Mp~67q0FY%nd!S/8wtn,-jEK@0N=L12}DXY2L8G`wnND@KG+N%:Y^t+5KF,z51|?O3ldmPWU8Y0D|?Vq@,r7nkRor+#xyB=TNt5P5J+9V/`#!YFn-k,4s!t*,,~qLO}#}GLEzZx3wU45@GU8P3WBWpk+|Jk~CzWB?3*3jHGN4-k@Cc-I}BRh:,WvYr^_4AdUS-EF-^d`zAB,l9AP-C?JXLQ9=b?owQIv,7,Ea8RlpuI,38NEvn0`:6b.1_[s;p[QlXW=Nz+*n3nJ#G`aovtPJ:.M=aCBop[;UqAij6S.P(DJ%X5rYp;FuHOem*o5e22En6D=`dpd@t/!*p99K?PTNvm?@}|~Yi-gN.UO4Fb+|c:Ljc@FmOzJ_A7qSgRU|`7[#5=8?^~k*Pye-6)OBlrHji_y)?4opkyrME;k!24bX,yT3LO}!@THJhyFWYAAE*J%DSr;`zm5Vkh;8!y:b#0YRCN.|i(~vk+Ya?1jI[cUbmJ+JU=;SrvuT_KA+aHxFdMr6}y9#A1-Z:%cgqjJ#FRm3Vcj6wjTLbqlQ|gTclZLEU@DBA1b7.|a4shF!#e.!uwp!PjGD;SLJ^hOzB9*#.zPx81dG@YfWz*-!W|_xCcMVqcRVBd@`_a-Mz;(#2v`kAUN.,90L4@;uGEKFdN2iQy+c@|4V}tdB(l1wDj,/%)y@oxjiIH})hZ,76GB%e`jyog:!K/[mE5}t+sL+x/g5)zVDngLJ#=+}(b3yO1+~1;zEBMCGexr(t,V?,6?R5Pw(Km0}_tH(Sb[U=o[JFs|KzQ2a[o=IkreRBE[_GS:vcUn2xbvrkCLth%tU|hlkke8aO~Y7).gtL!?|VATmjS~miRY9!KPJsOZ}h|6z#w!6!CqB:^q`Bg6-j5xXAKI^yPQ8yfq)T#6^}`hB8ZD8[.qWGU!Thyp8Tlzl1Y4_/8U2A9nWc(,MMIVm08Eyr2J~1R1onBbVd+E24M#UcIegad?2^l2,^CHty+(drir/2#pvaw*T2H3b-oR~1iuKsfyC98%_1eK[jsatx.oIFMTySqyx!a4IS=T(gmhe?,.JCY,#NLj/7MQcFJu=`*;/WV^f4f^keuL,!%.:(8k=WJ=K0vH1k_II(:1x9IKhyxS;oxvWzPGAGgr,b(wUz=Z))B[F,:(OvC~CqG8*~c,m7vTSn4+@ku|Q?d|HfyBNy}E=Z3tzl}K:ue?dmzZSU=lh`Srp53d1JXAQ_id(;Ksy[+S(DCU:6@%QsWU0)uGw_`?5`[7%(?t(CwdtP4~!j}Xf,s,A[+f:gQ?ZNu(#I6^njmndk;o+|e`%iEsz~1JA8g?/bwjMKRHw5R+@3N@ClA@k;U9g_oJ`SYu+iS0W!L_zk97x3kY.@IAFt#9/0T(N=o.n*pg|23e98ZZm:j/%chCWUPaB@24TnHZ5-r-nLU`0!|d~LFg7}^N[W)cBwS%g4#y-0lOh?7:0;)QvvZ^s8|lT3TtCQg)z8xV-EY76mj=@=,+bLU8IpWU|Fu8vG/j~T:p[or_[70P9j#@Hw,B|BYo-hlQq3u%uEkTQ#b/(Rb+`(EGYu6#JB66Neys~eibx0QWPylc,laEd^XOiC,r=P@?tAOdtkqZI2!Cw~hrDDZ2GT)RiJ:/%aOV7(xt(z,TOhcsmvzdNC}y[(Dm*4Jd@^:!O5Zka4mfjKDB;P;T6@}i9}oJMtGHgMIcN(gnrEj!#k2~n)};}:`vFH}-0_wDiVeoq)==Tv7,-u|yge[Qu0L}!FBeek?P4(t;c)h^M.d:L#xMJsft!:-aS7RZbjD8!CGQ2Ra~g8xb|hMiw`3@n)kjp[8HdVi|3JMj+)2duBn`#HwQk,*sN#6JyN2##KO3DY8~Ing.0H0H4*q6JhiPO?6z%tJf0wx^srm#Et(^|ER%.zq2pPFX@`ArRip.9-Ez[ufdkz-b)QWA%O1!)wxX1}KNdN+_lpdtPXSdc~-rqKmDN[}^fIf(C@pdsQ0Nx;B7V:ZgS*[,3ve;PWz*gXy}0x5oB.[(XT)2k59dnA`},/.sZs.f46_n#X@swz1oHnNze:!:iC69(7*MNf`8:beybEVi=k0HxG_FOAMVmGAezzCKh;DHQvCeFM3(7mt0[VjxdzXaI(_l@AfA?,OEq};g-Dy6u+JGno,N6U0+}A?#_}-P1YzgBJGiN.yP+^Ip|Ow8C?-gu,wf8H#4;^3BV.u*+42x!1b+D3)i/zZPp,EC+seuo(kcK0d^+M[7j+sQQ[45AHb.(vShgzW=ktymFoEJTk6wO/l~JhLK(Ui/^.gSIG(4PXuxDwyGsL=Biy;S16tU~7i!xgzM9d^=jbht*`Z81BRZrx;OF:CQ~K?[qeSb9st1#*7rpg*Sb!QE:#h2sSDs*9!2_Ln3U!d..hWPm.Xb.ze?6RzM`.tR8Sfun[?GNH6GA-14+tOw#zyr++k^Eq.4RsT:UYi8s-9=yXW}_(T`r%K-J^P=5dWdJSGEtH3HG`X+R4Y^Em(eB.a,IpBv)Gb_4PI.xTt[7X6C7Aas.O*H0hxH+PD,([D8Pab@_/DFe~;reMG183Htr)fQ-of)bR*H#mt~vFwPt*AM1)9T3*7#h5H}*;K.PFeMaBiHq4#OQ}44x2FZ##jKuhirBqQ+(a.ubc6Zkfqrt;c#VJE3y6`@}e^%bpm)-lZ!z}GN9T03qf.%h-,yCJ??P)=NOf#7)65jVnxWzx|VQu2/jS#ZQX,U+1ihm}}P;hQPR.l;aFlTlKUwVb/qNFPxe,V}%+OvST)p:D_6iFbFaE7u97~E0+f65??,S5*#ihW}FsKz!`5KUp`MR13?5)VJS[j/gNYyFq=!}YUP;I0Ztdna%ZPtRsi;RI`hX/KfYr~7.I:oWqud38u0w@cXhwf9wU`Q7S%Bh.jNP+X}Tn^whuozaq,g!1[s82dio=q?*![mvg1!3Nx-uTP:VS2`Vf!@e6x0)2b+:lT|}cjM~!XuTkl@9NigLj2D-4EajzzM-21fpaF#,S[m+5XEHde_PK!i~U:8llDvh(x[CjIdS=tukcY*=C7[X)A.ID%Q)5dailm0i)%fK=R~u8[fy||Df|cwy%ZsUE*/@.g9uYdu,z%0kw1U+RX0E5wL|E`cb^(HVeCra)cb0=u(laPMCN~9yEv+)H|xF0x!j0kM!/^m^gt(@OlYi|F}I43eW)7a):75eeE,4)6*#cqoY+?MXP[_1ro3u[wU3S=)i^Ro2q1}Y8z`zst/#?0AKbl7XScC}kOmdt*AV,.F0[y~b#,6l^.InYt=e9+Pg%vykzZGDui4*7a/_ZadL:xmNnI(b_#wvXW7l52=vaBP*N)dSrB4=Y;qXmgG?@IWzY4[@dL`fIx2IK-)_QLG+Cljxh_M,MW.h0[_%5jLu8,MgkGV6l3,BiOTLX65Q^F~2DAED16I3jYb-!6`[,=s6wT:iiD3s?cBZLDT;M.LXrVQpK#^,YqI|3v_!P[Gbw=@_RF#[%_!0y5-4ahcFBaG!/Ko`7@a.dWoZ@;V4UK(-m+_#[4S?wA@UlOUsS#*zE=Q)`3b,itZqsQe~PBT=bEr!evEIg}^jZ[oP5D5n7;EXS[OLVVMGo?0RN680KyniIXLbE|WFj7e)LNPD6ydjz5!pfSGBQ%cFj6)JRGDLMu#SRE.;qkgdmpTdJc~swo:6)``F=(KTrOpgTB=D?Uq4gs539gK2oj1f.WJHcClRC(^rv(t0zxZI%(}HEFsd-9lAz+,_8Cs(*Pjz/k[KeE7q,y=gIL5?K93dIpi)O01ggpuRIEDrgj=M5Nh8yK0%LEnhmc@UT-MGPaS+tY2+}aS=H+AlP,yi1#k.yGrMO!__y`7JP#v~3TFToTnuLzMuTbhflZ-vV!=DlVc(H%^sI;FfLD`umii~o=9?N|5@?T4#Akue.7q2y88*DBnZVK1!oJYFCTQd^td@}Qh(i0j=n..#E}=:^x)QQVGCLE.)hIP)x,goGj.VfDw-@fcA!c~zYHwLvKE?m}pg5hRm7[0rYp)rlgJrTOI!uL.653aVa-GKJ_c3s^Duu!8^yAQ[x%tIw9(VWri*swJ;e-yYv|=PR/JChvqV_NP^.zv2*jt4~V^`cck!!o06U*-kAPm!O.P5[2z:_Psj(jlpYUmkg,`/#!(,m(*85/@V7*[z3rd*/#:tn,cs8?Zm6^_)+UC/#c5Y%(5Ba,=O|)Rl[PE?8d;jzS-JDd([h_W8S4Qw_@Y*2w#pwf:c4lp)aocuGixstSv7?Hi9t/lOG,P.yj=E@VchWC[9;DP!#7|SuHwSP!9hUkA(VnTUA/(-b5-ARy,B+cpD-I7Ajy8Bgjj[P:A/+1(Pq^WN|q5qlHM`Z!R6kmVHLs3aOf10=DB/.Sic%TTp~Kn~8?k*}%L^T*K?ZFumxx^OtzY2mVM9j)XdpAvl-b7,C(0fQ}kDvnT_z8wz[Lgh6xyCOqW%ylP/OWG7#1bv,FFloUiFwMnu(pnoL-qz4k:WR}GS=e83D_+3%bG(@iTh=Bs79O+ukw2VOK7J,43F+#!,34b13k*U16d5ecK1CpY_NYz.~zYs?yYnz~;lcCT@K:q~Z4oRb(LwNV!%~-B0HVKofSJoCQ/QUJmIYw_w5FY,+YoojuE3Uci(r}QS2CM`sM!IV|2n2ybDnR1^v74X`wyi6GcbE~-zSpgQkUKDhk#,Dd_z}Cgs==)lZnK6:s_Z1O2:q!ux7BIN9Bz~Y833iop^jT/Xd4^|(^Tvf[n`9kN*9oc+m1KDkb.BTwjt)Tx;i.;xHYd2bC7^VU0m7[,eLyVAZ?8`0V0@1We*fMOM~ue(/^Ipvo|RPG-ZW(WFFuj:}dL0(!AR4mJqq?x0T!j+aIejb@k(qL0;.i=+Z~bVW*Tf##Gius5a+EcA#,oXmuPSIY3T=[~1MH6IjCxM!u_}xanx)4^mT16g#H1-?(wX6|6XT[!V}b:S})E7i;x)ua[`%_4KGD4n,|#ftQ-ca%v;6tEZ9-,iG.H5poNHz_~yx5R/jz*3iN4Dmc4NU3,)J6NhC60;6;zYwypc1hT11!v*iK?`Cys3FW?:xE|pn*DNLDpp}P5#J,FJn#k4fgW#|^jborts#nxUo1^afY1r;?tk/MYr:?PbP8ZPne7i~VI^u/Js5?!hAS:82_utyO[l52`=1z#+Kopk|ODB3Wfb51/yb@.F;h/N)tjrBAJr`^9(J74=p:?XzW_hN#LBNM`@z@|mf_CXAOK+Va8U56RqPNEFFuF1e+=FM6_7!QW5=(_hb3(;/B[!jx5h5yv6kje+)pz:|zfX5|qozQTY/.OEr|*t94=V2IjqsepUYjdVY%1vQS78-mK:.uK9HIrgVU_*I7~^qgrnYOPivgVE7Zqhh1h.U5-Xb}A7l1SF,PJQzlsn(7J=YvakrCu+49:RAMswc#PlMQoyRVyW7eXwwD5/fVAdJcPcnv8SDYe()+N,R/-ZQPNf-t|._ATLi/YJQr?i8#*`ZJ@aeiu!)lHb/lur,85ADW5!k-4X,%^%KTQJyd-d0zk9?91;vb:BaCGY(,IBZWIbFi.L6j_q7pSDE9ly;MHLUlmD1FrG9Vl!x+FG9?_Ln.T,ROX51)Wp.IwwZ}}!Ivdxt=+|!DhvFXHc3sq)S:3fAs);GUPC#sMyoSA_1a*haqA_A|s9|-g8Gx,i[aO.ebop/BgStHW/,_z6ziEsH,/L:D=ak1b9dSj;!~+7*Oc4%(,Ha+z3q:xEdN~YWk%=aJl|?Ax/N++DzK(}xf%VG8T}AVMrSm,lwFLZ=FExe}g~SrU,(9.7Ri}OzIwlclH1,_M-M=LC@y?shJL+vUezu[q,P~gd*nY[!+f#l)q23W`omH;O4ooh(+t75TtC:8!YJKQm12XHwN9eWd7kHqN3t3[a1wfn9Wm)nb4m[(m@e,_5hO40o[w=rd%[zfsiEdGP?Hw!M3_A8}z1[pGVcVxe/x.jVRSviT5/:_FAckAc5WW5JTc9FjS7X^ECXDg2Vgd5y8)J#sm6WK#^RR6!bIsohV6Rx!.q,G2o~Iz4gcqLWO[!4qH!s_?.5n^Hi16I;mpQub,Gj4TTj;;5#U7)MF9+Wwh7AFODw)~Qgb09LLpB3`sgZ-IIQqR(8cOBlu5ipmdS3_UwTBmZV4[g/b}kq3,(L(y5U/m+/^[wq8jMYcbJr^)wO*XoK)9Y-AbG3f2GPOfI6kj:?eZ6KwB5AbA`pL#t*2iMrxR:H[ZgjFW)ObJ+6FXuG2P^Pb#J`uocqT4z%@3.+fglWCD`v9lZDh4U;:J?=MBI+x%ISLd+xSWo?c0GHF3)IW8V4FNwJ@l`l`CAPJQa7:a=VB+|,Q2+j@c*I,z1}+U4zObD.w,Aua:V1bh+B0!AZ(K4XXQ@@epL*P2+;@y#h4+:@Nb2_.JzH!uGa*LlW/x_.tIp2S?g6#d`ZzP)~X|H~6cWL5-WCeNbWx,pUZt./g:f5Q1^x#~e=IFwwUo?qB}5Zpi=-1rAw.q_2_S5EEYt3L%@SAN_(m!.;Nlu:l=tDF3QO_k9-Kg;-#)Ay7(qpRiGEbXIz:8aY@2fbv(Fqr!stUoH-?BAED0`1nd2[:OKbyp!LJ4c`=1ULFXBoYL_Q.VEA!G!1mvJ9KJkDXrshj.)wx7S#@+=}N12YWNQhjDhsPUPQlXDN44(pYl;p5Wz#ND=.zd(q4ACEwTK_h%n;4X,wgj-#;4^N-,v.V+h;GQUy/L.t1FPwf3Rz3ZHq|DGh|pW/JoEyE?:6;vXmL`EM^)+e.;@eQ.M2q/:r2t7WA[1Pm,Fbu2|A%g}Qw1qVO#^NevAb*9f7z!K+wg)1aE+mLpwGG2efW*g;bPrk7=PZx-Tk?Pc.0ZieQ8gj~HKj(1rD;R)a4m=F`+E@JW:W9R;hFqD8)1o/v-6Gz[xjIQ?[@=P-TUs8jz5b%hwKVdIL?},-zG)bi-HJ./vYF3sMdq%Ra}Tk29Y0,8pr7OkJA@4A*s^^3%:EvF_Y[|,15S+0`WUxf;pMZftM0_VNlTF1:sH?/gVft(!fw=//*ySs`|S7-FX7R!;wM-t@uXzYC@By.deB2tr+|LXT+QNQY8kgb%cx_#5Sf7K[Uv2GCVo8I=GniDS?61hYB_Y_W0)ABoRdn,57Hz^kZ-Y`,+pR2YeBdBEKJi0~L7SNr)LW?kd`BErZ}-h/:|Ezps8WaoL8f):eVK?A:1%8=n6u9R5P@MBAoSo4P(Q/,3LdgDR-ID`wp9jb2uVM[r[~,m}6}iq;anN.5Am7Z=oy(t!t|(%ENp,lFUJ3vo[EIwPLuN;r,zEhLUDq~Lj!V`^OvLeA:PEz,ZR5B8M[NV=ea//onj9%jxi)(zMp1eC_/(IE9mSlTvV5MvmxePced@8WX~FSMGbZ8WT)i97p5_i+NX5e1J9.k0VUY_:eHUd!bl)ib*kPU8dEj0:7z6Tg7)TjoUQfvM+!Z9R}1R%a^`kG0Cz/ZR.jhLY@nng0_YO+}adIq!I-Xq;TYNX:K;J=50,B`|4:6-wTktl5J0W.Nff!9:ai%9fl;fEJ-pM*^=;7.-#-`=bEcE^5[S9B.0h7!jX9MO2W9dL!qQb-!fTh[A.1Vk-C/`_1XJ%uG*mZCOeyw9),1D9R:y+4tZ/;5TIvRIq*,Dc)goKTlgLZakYOg`b/fb|A@LmuUAs#+U-n2ZlJdctYgTqA%VsT8`8Qr3B.mk;dBCBLyyjO}7Oxh!K:X|Kq#!;7vRe,[@s:^C*+LX9qs=`eZnMCF^`E,JbSK?49K3x@^9Q30(immxl+}RfiP4h5K9}(U=br[XN^XE5ScspQ,16gze+K/^Vf#rq0L0?A(NjhmWO+8FGkPNU913Q/tHjz2d5ex~e5A%^CHBEUVd5:6`Hq)4D!*-eU-7-:m%MwTxLL5Es}WOpv_m3N=A(id7eSQ+8rCRXrhPe[wAG6#Z[274:UE6c~ZWRP@)5.A:0Pub;abYJHBIa6G)8V0;sF4hZg7=_tj4a}DyzlOz)#r=TWQwECvE,2;e58oBuU[2T[_oKW`sC@@CA?PLjh?2oZx?ZrJ4fR?#XxH2I`72UW32+=DEG|}lO5j4*U+ZMV~syVMe#uHE.mYZcYz;-IW?#tQH(=Mx(_[svw7USqdsR/+1p%RQ-d6S:+EYBOpOR|J5^;T`upJ`Z|imeS*QqoaVy0K!Vj%Tx(eGsipb@j,!y*2gj@_#;(Q1Zo4;DZ.hQZRz#%~_#KuSrma1%rUlEZ9mCUQ@POqp!:_!j`bT`6DVjVd~=N0O^MZKwdN,P}o}y*fVTNgru?#CLM%O,%4F,B:MS`0cOBiN=cbad_d~Gxv:Vi1mLuR60GkrBFZgN)2=0!GXNd57^B,C`Ix|,KWJZ9Ub.dVGg.=9JDh(M?K+~Y/%2wnA?e#kQ[Q,59!2v0JTvUXsD.vfLC,-%=!g/za6)t`5h)mxi9kZ^V!DI!cOd-%5IfD.EQsL/l^1=At`dZ?LHfRH_b;cO=WRIr)x%Z1@xN`2h+wo(vCf#viNpu(?S%)i@(pR|X#n?kQEnqb#tXe-=z_(:L8?/hME;!H2YC3F?n(,|#vRDtX}_6-IkQ7sK0M!J+i=:kmJMpQR5/=QJ*3l934/-gxyrkf7[!R,!.oRi,,P6Y?xh0DJQ3r3gR5p3T[M4n2v+TEUt9y4`~x|NdAMzfi8D,g0IEGo3zU4^25}[yauR,0mnFQV6-=P3+XU}uvSeOBp:.|kQmAZ}:=(QQ4+*M+R7mPU9AIOIhkgIK`!`IDoM;C=I5?1y?VFlGP9ge1Z6y%VBKbxXV32~ZqMxFM*%%Tn4OYTvC0Hc,UmmRQ[3f!75(w3m4A%E1sJdxL%Tlpo:E3?,X.yd/g[TjqmV?O1u@KEYon8[I8Q5o69|}Y.+g=:tlP-WOiF2hyv.OgQ80+r=)@4FSCHsBU2rA?cfINn}j.XX8,tFvg8tcG79-O[k8THacuD:m.?r1oppGfN-ULzz/ctFUZ%?rA=2M#2R5I#yu7ev9^j;A@C3xq:4#6D3OYrpBvlx:zKcHA5VFxp[*JJT=9;^-nX191dx=l1-rPEOkuG!(`F?m4t0cONpY@di-^php5PNU+8E5PICA:iTlxR=Q~qO`4(aQp/)Fmp~vmFHwk,J~?hR9W5CRybzsEA.vFB9`8S^k:[Tw/~a/IhL:y+ctQis`RiRd/^-,x#oWOplb;e?!CBj-0Rm/mX`(|/27ZvE,*hbohX|lPe?Lhzt6GuNcM,UOA_xF0t9XM!6VFnpn;}gjfYTT4GwhHU;%a:rXM#h}vDcxa?n}UlY,j.B[5xd/Uq.2~mO2}W7GhfOTkx-1c~2t.E*!laLfG;`v^s)rd!^@Khh5mEYF.CoUfazJ:+Z~+xN`o_qm9UFu2FdHgajdb!qpMQCPSYYSss6+JYw(|!u*8y2[2nAaFjrJav5lO9YD1ef2H6N=Jxo#o_fu1?w?,E2#om;+2V%.4;r4,KE*v,gZ/K(Adsd4f=h@T2K=IT0uW6x^u_z8H4Qso/UI.-J8qDA1VTY|9PuZWcSjMqpL0=N9fWd@y^NRK/ADIbMx%vxZ.3qO5w|,~Ul5:kDBz/EHY88K=Ck%a+WiRNLL-6!^;hX1AMNG)@nHk`jXbRX_#UD8y8hH~`UYdK:,.Z~b(.IfNAm63uKx4*zYmAg[_03Wa,@[Qtua7G[vV=M9~w2yKkRH~_|kEMsfV9AMlx`cTxt#0`d7F?6T}/xyfXSOa1w[nL_}Qf^UA1*G2Wl/_X!%+R%@+F3!l|Oa!p(0_7yJAz[6^(_PgqWF%UQ!%VHvDq`YezE_sBz;1yZcCsBIoHI34ngb_c7?*2X`JFUeBofNM/K:*9JS~MSghhOmT%x%A`WBuEa!v32Z8[EEFGKNU0r:#ANSsMV=RKpC||F;qWV}N}n@%=UVDyIAK/a?/B5=caIVE3@a%7Uap@e3n,WfM-aH5sSa^Q`WFcbC3T(f8c=XRq/1v3zsOsj8Cr4b/)V[;9+tBt-.v!vwCKYp)Vyjv4D4j#N)5g4dF-#Z;Y#usd#KkNBVO[C+2TU4}Z~C;HJue!*FTq~n#(f/mC-2%5YAu7bHLVc5}q,?o@hTLZ/X@Gp`ESSShsFx92,Q*2:r^}AkRu+7Ffh!EgO-iC@0=*9)oQZ-f@=6}WiQLMl|da7C@Pua/,M(AkXi_c6Frm*G[T|~!*POh4LP_uYzm%py[p+A.9CK8zKn45)TqOWBI@Btq%!90`+1(6vD+T?7^OnT5x[BqZH1D?%zaZEFMt5xYyszhQ^QZ*_prl^4#bE)GW%vG_OSETh;.5GB5[fzbr%QM55W`ktx9EPF%H!U@ekzgeUCP3,!Ixqx;2n(YfHPSylPGs2}y[TXY^me0lJ5fnJ4zTm(^XD)1b.Xu0-2G,4C@5%(;M*86CBxE+zt.kza201iE9}=-C}lt/0^z1~U75K%%!nc)G7KC*xG+@Szz}mTxTE%n%DY3usy9E#Dp29BU?*kD*H1PRa2H_g7VVUp;/Bpn[4!swRNgCy7l^/oA:}Rm1Kf.w[FWVVL?|6^1RQ.Bip6X;5s50~o:q7%b~4o=jVf1W#f3L/0@BHLiFevNuKsRyqP1P29kk[j4b1)/%w2Hw-A6nCKEKQ8`~JVwKkDES-(d((?fHfKUYtn!o`4/r4V}MyTF4-11dw`vYCwySWoG*eWilkgu_*~X!j~WnU5P2F6rboUn@sZcDAN0u(`ho7ZBZ4Oh,5xmfly)n5#RWy@v~4x3ZtB*V~_E}`ePXo+VYG4*Q7_/jW2nO3Zs.UkPJ)sYJp_Pr}RYG5/apJGUd0V1P%YjL#^-JjgtfvM.6T;^-2#UK1wrZTI2yuG}xjgP41-N[}ER3kWo.g1L=W7wiJ=0XTSTB4T)5qPjmX=MR~Ezy7Mezmof:@c;7:Ug6qf.Z[0ge@`W![%SJdC@k_R}=zxCZ)4a*y+)k(:+6V#V(:4!E[-`W8xWp*YP=b7to6xX8K?g*O#5X8wkqmJ%vVkzoEDx:,/GX@/hbzl~sOOcV/T2zHwD}di0TT%A@z}2b[q~6w!UHUqp[C~_!=^HbVmm4j-!B~h%8^bz.kB6Y_wl+NF`%tz+dQJ0P4K2_kT2n_T,Jmtw)s^VO`2lx[)%.ulds0QE_uQ~f`MTK8e)#AcYD#(L:19eH)oCg9_pMK0@Fns/2fIX-e/!BVjG6=qHjUua_md9-ph`/_.H0+Wswa1*mqv~_uI+^:KF_J=P~lFGNWWd-;FIy#zDgyC}Q9qMrxSV9P*VGtM?}N/XW=,/Qd(_M*vLVf@w!@;P.XpIQCAjxx`Yq()W*aUcra.cf~|LC=P3r4lYq}nsKhWQO8xSl/oIKW|RWD:S@wVIi`G)B1~:y,lQcr1MWj/2dR(cZ%VF}HDNmR/GTW!lF/IY4O:jWtkraBZH9ynDuKbkI[cs^^su~!AIp+Arl=-zUZoQN6Z9B}h.*s8TkDOngDT84f`fvH.(7zHVUAR@_0^)Q%WY*VEUi#/YOw|Cf0g}pr(Z|:n}5jmy,(8EQN3ZS!nvXN0[zMP(;kC2;)wB@GOubg=hFMllx2*kEOWzd2Fo9-r/y|O`!?7gX,RIt5dBdN.I7[h4w1aw-hS_!_@.XKdZuUho.T[[7,3Dg`}DdX%b?|db;(H-:@Wv3k0W^1.uPhM.SqHj2*nDPZ*2YDYgMHrV,z4KTjUr-/j1IUxO)/GKh%MXSzLr(W#,.Z28g?ucR#70+Y)eu`:w+`uc,FB4*%=wu*[g0[YOkeE/lBJZGviTME6yi9;dQ|jDcy+W#1P=Yn1Q0[ps,GkudbqX=*:|^SUl;,cuzgz@x/AyYt:v9FR/u%|rp(t#b8.I-8pA),MTRI9|8dbJ;9C*2sZJ9[d5BfCvUpb%BxuPeC(v@%ekcBP(bh9ePwFv[:4EK=#Y#?~-#(mb/MzQ@eBG;QCbltl/K4IDVd#a1K%L+ns#ljZk.Me[Hcz+dG9zy3yWNZQjKD516=ZqC2NV[?6-|L7=0uN=C#^eeL(N.t!i8.`4ytAb=_fn/I^.VEbwX,adzgT.5D9M+y;%=s?raz3e@ex.kO5fp@:gfYeT+l|Z~1fgwm58Zj%a1LLUzfwDrD8vPNJ(rVUt_%,FzV5/?R11Y%US9X#2-tfHm9rbt2(1GtFKXecXj8GfD6b[UH[Q+LJ9X#z#6Y6r,RPws8)lx[h9v;Ag9.I);8GRhp-,`u[0rVc:e[/k}[`@7KBb6CSnDVunC!WfRX9wA!Um7!pHqPAi_,lA94pmC*h;o9TGy`Yp#ukt@*|u3XL@[W|-.`a#E,|a~fUrmq#m,vr5c3s5*[M,S6uc)bhAo6q(D`mTJe7oq,im)N^cs?pAt(OR.lB(7ox3jmZ!RNx4gJhE9cL6r0scEJpl2T|)OmVQz(3:E:~e79pN)Qw*oQmo%KH)K3Zwr%+Fo^Tvu;jqQAmiYKA_zUL}xEaT/eK/5ABI-li/N;hSZK8L@BX/#F-+v1pWWLVS;:o_xx-~6mq@P!w;VF7`BGPbBP@g%.ui70NC=kMh!.3b8aAakSu*LN^IwmT;IbXiId(r7@e@HyX7rv7=CDjPzVsaG:5aSZB@CSCL2z0)`yHsLz~An!j!oau*[uI`LE|e@kouT(4r0j6+`5(E`2nN`UDc0*vs0xRrz}TI~;AOqr8SKEjozZa=A*i#`s2;V7FnrQtHH!2EW3(V+f5ef(,}-W6`A/Hby%mtqBz)@P3A4ws5WC^Ax^6kZx=1mXy6QzWgIiZuy:00,ozz2KoIngT~^TC-n69!/jfANZUKQ|96A(ZQR?pB[ac-Q|,f(65+og#rn5??=!ZIn_WyX[Y@/:AK#*m2aYfBZ_7zeo.*yJnK?plCnB%~qFkt}6LRa#f|hWQA!F}zq^_l*:wD4@!C2#CnI7L=;C=bOHg)^R_pWrk;[e1OVq;!b.^B!aJa``).@=Jgn!%aLw22sCREwszaQE4Q1jl|pTK/_aY;2LS+xJrNSeok%QE_S?W09BDw*FgJM.nl,X6X3W4=#-l+w2:_LHy+Kjjw3,^V5*moxM}*h_kxcJWfJFmvoCi,6u}cGn.Bf#Tx,Rw9Fq1;4QXVHStPQ9xFo#J5kfShNbJq6A8f`,)|[PXm*qggq^(Orra-+vxXg3rII_bX2(#4UXMzI#I_gVo,?y067mLruF,(+q=_Z|_1gFLx=OL@/g,hMmYaESg|,~4U%MF*^4|5;MC|D}[Bm,[1J1;|k~8padE;8bc+ThZ;j}.2g!-3b[*kyFy**V*@zq4bDUQ;SiQ|%Nw!Y|Xf:#BED~6RVEL}lLZkF[|;itLO?!ks0[CQVlb@*kg5SCG-I?Oj/IODCc:1Me-NnX0q)@xOadEq:I;%~`?^.Vd-Cmzo3SNGonyA5Y;_`XLyNbbzy;G}.a2Zpy}aytkVKiw6~dr+gg7!nI71qM`mFC60SWgz?PskyXIOnruPpOpyjhG(:VcziX@`3)uTUY)yLKO@7al:wFk*n4`@#`f`mh;|+;Ec1sZYoM4Bf+tq|JlLImA[%!`?Bdk!i0z6Y^+G`lVM=%K?Amw4w.E%RzD9_Y#/3jQ7z!f0!5psZ9%0Vb7B^Pes0.sBB(QrTX1,PZy_^8~cyT|5Gj?b|-:J1Sfxj`p.!Wh,Fmnha;`VKg-#);mI?k@MswwYeD7w1knz3fm7EC3JUWhVP%PDWH@%wry[@@vPXUmK=d36zq=1Q:n0lah^GOm!L`!Jpm7kC,3#ubR6YyLO6=J9+SC4.d~gaqqp-5janVsDuDVAnqkoDnk06L5Kb%KvAwd9)!+=3NA|k_O9Eo|`nKAF_0+C!^C`U)3%#,imT-Wp!p6?m(lX.rJ~+fKBwSgF2sTF/poA*|DmxTMpf=eby;,YYKaIPPH68H}H)@aLaCen+|UCTWmaZqSLom@Z1+|IHs#=U8xisGid44XCA,=)xrs|)W=[jqf0@)QjIECdxNuGo8_u+:@7b(uoxV*iU.z[pR~6KI|YDHw*~0%,rp!%qBdyz@SK%+Hy*Crnj3WiNuz)on/!4aLXGeZ/J@[9LL5CJ?/iP:q.Y.)VaIEGydND66ODT|wK}[:cgiaLzO#16GR_-d4+oO^;Vd6#?5~}I,^uf*_TBN5#qAAR4Ra3mO,qQ#Tbrp%xnFmOo.Pgy952~i#ty-l9btFPoxr9y@UCif+v7iHhc%~;xp_ZBe(suX6g9`y^fw*/5xR=l45G)-`#}iF`L-ZV-CZ?sXCZV(7@SWtimD#O3~|ABOBdsAK4:mExv4h5VA*91@xoo3X7lOKVOx^A_NAfg!aJ?U9ej0+uFskY:(lG1Uvf+-g`u4w_#|[j/7/,)ojSnjboaU9!^q83i?RS%yKWu+5U~S~To+nvYrJa^%qHEO(g}dcwrX3n3q(eThn*pGx5ZzcJNWUX;LJzmIKLaD6%ZKUxeYTuW)YWkQg4yTankeE0iIf=T*j`ftACnZ74wd?u-NSvZVvU^#@0G|7=-Kb#@idvwPfCcUM%?X@E7*NYCBVoi@N)+--Z1J!T4dqySUd2=sAp.vcu64uMJ#M5:#`-WK#6Ev5L_:D.JLP%D0W!%do0tkwi:S3+~uddpxxb7cBg_Xf:SmE4EEgYQcyz(w6CJS_w=:_Cena1:.km)i[1Py7)oew4zFI_L,u3aigEMavmPpHa[g1*C*7vSI2H.kS+|-_+}_T[7q|wDFL#AQ#`5;H;F;/S~iMW46qVmNmg?9c}n`wR8ESRfpasSff@zMs0xm^cYVXse_rpf3wyrEa:`x9+kRz6qJ`W3m_6,44%nfmk|83;71-3hidk;+gcsnByo^s?Ucn2l*TzF4=VnQEWiV`X/JLNL+/=(5J0Lp~a)6`n;;!8^(Q9uxg#WAHX-;3~u[N)Yw*S}vVFVZpraQl!5-=14.e~Z.Ek5Q-K~|m(:qH1:q,z076qF~%^Bcd%o)sdCuNcPJ,s##OG2_PFZKfZiEgNlQ3AygVdhxX|_^HHo70Yu)/4PoLia7@7IE^T89dV(g3JMAaii%[Qp*,9,Dw[*TD5_?NA|fY7DWEjDof:-xFnUskT3I3tYkokQ*ZB,6Yp.hV((BHn9UX3UG-|qMhRl3D1A*H_h;~F,K}9soArSe5XKcRX9o-O-4GAoiyVoM.m(o:w69Utu)R9a5-VbkQqvz1X8P?a6:1S/b;TB^Zr:G/S*4X(M3tpf0[-dMu!@R1VF0^FHgTQ*BhB=pf!O6K`Sj(.tm.5J~!%8~/#aOuh[(/OIYCGo|/Yf7%c)!x`CtRR=@WV!KMA!wrI5MJ4R71+y)QlWTA*YHAu6K`~;ZAh;G9D5:f^djB^1#@(tp^%4%J^rqfjF~SoWbM#@VNOM+tRr^mw5?MnTsxJ6V1Y[?QLdEdyP^Qex3|X1k.aYKAEIo-s67V=[iTu*(:9.D?Lifrot}nnzKaSAAV*W:OJByE(QpKL_6CLV*;%}/^R_yDLOFaAdb@jburcg1.#f|W==[[kP@hgt~cqjYx}/vPeswf69Y2L4qc+r`(z,8+WJUvdB`;6/lKjs,Vfg}SxH@U;mR3or;OnB_h,:-;M.FbD|3j)Yb%Fx8I0pmu8jeM79C_vWtOk+W;^xG%S4h!%/FBut*U^cnae?tP7Dk-0`hRjhV.i2Et.Bb_.hPTTFzZFL*nS^#@|lgTqaGRT5=}bEo5YIl3Z?PUAk^|LKBJna1DIIhdHSiCau7pWnCFFq[QUL*;WfyQHdMoMHqTkWy!Jheezt`uQ/ZxpB*`IzkXMc-B./~:V3RW/1^Gm9E!YT#|)YGXQsHvt^_z_DTs1-RtyHxY;Rf/H+Ha5Ihcfca(Q@QO,uO@q6([B*dG6s3Mne7|3NSN|5!;OFbCj2CHzC=4UK`mf%|^|+xvfeqSOB`=M=DTLNY~UixEislJ6c@9pT;Z+!-c0rr37uus`;9xFqX[bKLJ!Vi:uyWWDEQW;Z!vH_Rm#4/X4PF:r?JGR@^CW)Iv_A*cNB_Q#:Z.:-#b*joQB+pV`7`c+x^zS7,?xzl--KOGCsY0|aMxxEWEVTJh=K2Y`n;#33rdFkU.qm1T`NqT-jSK;`Efuh3xS%khEDo4alDe,=w8p/MTx,7aBw_;mrjej3IB3i2GXSet`zktBJ(gtVYu[B@B`ms*E)K`3B#Rl5xF?[qvQ}d;lSjH/}MgFB4%}lvwUV2o~wmsb}!WPB:WSC[T#2f5g@w(xj48m%Y7^74T#Db7j6cmtJN;Iy`88AInt,NWBi2TN~5c;zuAZwg?-Z)YrmeSRJcctMH*iwive`vDSSMug|e6eE-2r;wze7-!bcED!Qu^iZe._b;[8oJ}=6G-(fFH=v8kwer7Y8z);CtTG92S#*+FgWK7oU93h+-ge*OlY768:-vT#t9PpKS6kTaDMQkB*7x0JtI-Y7}%3y_7H[+(?PWO:T=Pr%y_;fb;qJ0=(W=xhYe3wPeW-a3MPG.K@wz:VKJ4z8i2+zgKXb6.5.Wq)9oDl^uF9Y@U|Z~Qm[[^`}mkQ)~iYAH%41NZ_%0Y*:?(Qo~^;*Y@@NU:IZl66@!bcImV*n(V(1ZM!~.KIBhwLSr~b8:5W=*sy7pC(tN%6)|_q|mM09Q?@lVdSieK[wK-ridOa9z+Vpd|=tbJtH?~GR2b_6Fwv*dD5~vf-MhX3lUFw);q,jM369)i|h)^QI_[ewc9PD-jx?T6amK:@U+7xm9a3hBeoFv;yi)`+7:0f*^t=tQWEylXCP6r+}43bPaXKhWap,I4_3o?Z=fO8/~2`D)Sh;da3K=aBRiSB[Q.;*O8;VODidFvs*yy)S|`*+vJYIA0pQziPyRT}qQI-(~VO^vouGDDlJjIfBnI26^@%w:jbAq:9LkWVoY.om.T7/-*XMR-r)HQrNsVUk27B6-.M9[07XjCk^:xu;}DgEG[p+Zi6Fe4n2T.r#?+ES1Kbo|qWW7EX%~#F7@#l2+`e^m?83Cy*HF@geIKRV;)+G!RoKGHC!=0+q,yF((h(h!f(A2xmb[XByCYXRl7UK|w_Ab-C}(rYJg%TfI*=H#@Y/,i*8iEt0Fa:f4/)xn/^xYJnAJq#micq./sSm|1K#Tr,6:i[Z%KR5B6B#^ON56T!CAd~j.p))@-i9jR,xd~zzoaFHO|2w?:4c,p*UBeCPP[^7ijOqk3vWHDBIXSa4Sic*`~[t.Gd:*1.TjUbY,Kv5QAEKV?*A#,T3J+v:)BC3K})rC(plEqAv3o~fD6DiKI!;8Sy1/N8N):!+/gWO#5b!0?hatDh0vib3ck5MsAQ2Uw1mXyfE)!GWRNukR(Fjm==u~[yreD=T@F_q`i?G-[(5~Mi=Vh:6C3QnLkc*tspxlMA4IUADDQB5v_l=1NM`@b+gA/r;wL4L74fO}N-:w|^,|1g0l8[K1r25_+o`/lp^CU3`oF7.h5/gQthMh0oiryd?,Uw@/@G~xiLq4ppaafctXPJIKy1%b(-aV~K-yQU~~6-8alRdNjAjPysUsBWbkRDoYPow4NT[8W(0Ki7O)AGSP92?G!=m)rX4jKS0OpWd@3S*#^zZi!:08hb86RM1k6ACe)39w+!8%kpWS*0[hVQ7[xQ^}xj~HhyOparVS3Fys-9LLCUvJ5?I.GoT1ApuP^7Ko(dK/eV8/DE9myssgDvtzxW+I()R|GOeTKbuA~!wo6Ug7[uOWdGd`iHkI?vx0#|7*vLglQAt#[3_(a#F)Ia-y|Ok~mBVNLH/^_xE+jW(l5M`Na2Al0AdZtZ)iofJ/I:*LG7Xm?z(m(uUJF#w*5?hH/+4AK)8Mn*nxI6Wj1s.Jvk,JjjjY._!gyOElaLb!GtwjBLzKe|r8qXxjA`9w;E23c#x`cb*PbzT(+1oKL.7z7Hg6O/`8N%B5ApFr,Z%[6zE6f%dg.~3?UlC6GEOoam5/J9nX,twJES?|Hp7ZT#Ao/~B1H^ZSd:!M7qwuzNFr9sGSgYzz0T69T~!7QB^frt7o.O9bi?4n7ay|BG?*Pp#4RskXhnlD*`?j,mRT.JL73Rs*!7SaVUEb`wo!%VP^Vf`oWk[KnWDJ_O,,}uv#~y7-.%7@h|pU8PK_H.Qy,=@`GLXA#*n|/h!mR_:*NHXmY[8wStv4/=tvBT!vg0xUF`#wp|5fT[BSe41P[2XUZ|[)Icjsba%4K|5UC=b0p89jMF%kE(tJ+v`H:6|z@t;?uG#ZOo^gdW6Zq*3U~EVbH`wq!`Drxy^oG1-,CNSa^CT;3q=?sa,0WAtkC)ZuUp/vIy.-qPPW3CDRxjapq4_6-V!?[9h(SoDRH0/pvVPRJsri5Vb6pSMe,/9Q)9uS,kefQ3kbd*@P!1ilJjx.QwU4HnZpy0t7O(4h_sH^nsf~N|qBo5nrryH`)3%L%#}htJyXL[R`9/k@bvPu-k:-.#rmTif@nJ=fM^sg=2x)XwZK)cvN%Z=xe`DgVHu,+GV).F:JZsxtbCOZmvz7IkkLHruTKv0RbGC9Q-J}oBN;Gcr=;.3XFBu)3FMCwwOo@ZT7o3ht952+AB(*vBy,PMGB0R5AXQ;@A;A7Do(k*1EB,YsOxGP*hxT,fYY/zR54Jocvhj/4B1*`=VnHHgshSB||^`W8h0R6;A[g9}^A!}9cAFAzpj*?NZtj65Qj2o@FlNy)Wjwb|vH5W)2gQfuL7-|rGt:sF1*J8Q@w_^rTi%xGU4|8=e7@4_1OwIS42@hok2o_Dfd:[;Tf~ukwH[?g0Z2=H+4b`S8EX-S,N}}o%S(hWMBees+L^%A~r())7HbP_*Ps|jFim#8S[cg+:rd=5}*,Z)(E/IdtBynKCFOI;=PB,A}O~T+n+KzevVr?LE9pk;G=W^i13F);PlhqTgP`In:2/YkdbtCrPf!;;O7rZW=.H:#(mn;/n3pgE92?!TB9FHnRi=Fc/Jnvw-wk.0?S,v,~_YNtcPpw?4/,-9[MlN%|fftyJ,OsS/5JFGrV^aUjVc2R~Ou+rWxy-UUfhc3!0HTyZ.Y=RQpvfGfjD?Ise9ABDver2!#OKh2oo;tnZve/RPwc*}@b1%0|I0G4movhDU-13c^?mbU56rmD!jb*ohJm1;=W[_22F%nJ*P(P%y`5N!ilQK*A*xCgR7NNcC^tfqWUu9H.lA/ek.t6.D`M_nEK?B[OBxu8q5WB+*olU@Gw5SFLjPNhJ)Qlyb8:Bv#9[~98T#AOsS#)[Mh2[C369WAXxyNop3gL-JzDO=j~K?dP,BEzti.Mfkr9n}GZz^l;K%Efcn=EU90(}J#APBCOG**4g_NSJ2Oq+T4!_JFyFRRjNUvg1eJ9oVQvZSM-!S~c_2H;=[Dp}}(r[j+1+BZpyi:wK;`04x:o_?*?+FAxzm75xmJj**Xz7Y`YqqKb^4P|76-h9)9lMf*O38sKYKegR(5Dpy1q@hsUv@X^ojtT3V48A2Am=sDh/Q+/@H[iQ+vq=JCEBManjP_0pK@0@;?q:#+4egk#ej,kMeMIn(E5U,I_=!dM/.Jl;}|IG6vpWp8iOInm-,EEc%N4.=`B(Zr6njrQMShUz83!s=lQ%0bUEryOCw|Y=dj3qH!om:HA+WqEuIJ@b#x?[5WJw~kED5ZM%J88sE7:hpwi+hLB3Pk5A_^:y~m?tX(2nq^.GN)XrIj.;[(Pt(XmuRdpB,QHZF0G[^Nh~tmn:P%ijwUVY;GSd*.rXM|Z#34qhMl|A=k5?n1FYyWrOA+pifd%?}2-qQ9PxB,^@W9bGZf=7~/-6t1lQC_,g:;z%?fIZoJQ6pi5q:5B;E`2Ic_-qL?BI=5,,a+UnsA1wCgt`pNy[za!Xq3-UsHez^WRIx3;,?@#?Vb(TD+DGXjN|F?U(@CZMKf19U1F=2#^0IwCZ^,F=k_`j0ij0Ta=+cwR,%DTu=?GnOix,UPak~2u=+XqZAp(ReiS[GV[ncxrXy*c|iWd,B-)BT.!yuL^D30gwD2dq(VA#`3Mi6i!Gi3hs1|:[+3ljqjA(7U2EK,lR,Dhudb:Yet*olEiRx}djMONOXFvQ-9cWHvbL2UwvIB!Fb#1H!le_tXYKK%^OJ=lShf%K.R0*t6T#Pz_V((OR}jhF#/C_h5jPAF-a*:eq|H^c,l843_B5a+/!AvQK~b|et^d,baVak~H?r/m}=NJt4iyj;7Jx!gB:AL9MolFq=lB:z5Hp7)nO4.x1,*O#BX[;vNf@BIGkz0kzLhvfU~^0?w:4aQC-jnp4Z!s%I2Y|0:l/AS0z)h.lZ;!?2}IY|m4lq!@fQ7l/5.PbWvYYq6(rk+7sG^Gt@qR3R_F!`XM2[uTGw}V8EbG_M%9;(a|zP_M%xq:w?Vm_d%2jw4;6G=4V_1A[+_3Sq+^LqC^NN;I)@|ZHo:C?v68SVqZCZ:_r7,pJDMtKZ+;w`YrJ`#mM,eJ*~4%8,qfy6|Bs8RCvN5@.?|FPT=u)PNa5I+kS5CalF3o}HDM}8;Y#e8Nr1QV2_iXCf:+M*jSNMS4,lsVuyZj64.K[Uya0s~,XkJ9~Xu@#S*.`0zM8Tg+SviC*ps!XMmkxlv2a/^=[aoN0Q[6klayL2)[BsqM+`~nmBrg8(v!yr9wcn[-d*!kI68C([(95r(tTloDELIrh-I3UE+_C81IPS*n1X;9OC7~,2Vr(T=he!7LBt!z1}+9PmtAp%N3+KtM}l0h0l52+MJ2gUlqG2REL8V)b_V/0G_*hGv45Jl#7dL3:R[eMEHYziox3GwC3kno*:Xpx4JiF)COsBFrJs}1B%r,?TN^Uq@x_r[NJhR`ByA86N8![x7D@Wsp`YP_|hu:Xg@M27D`pIaW+:R9#xlE#tvUig|J;DBMMiXc9~z%kv_2_DJ:3rY!v1[^QdUv|;BoxStE#F+lR!m,8C)ZoPU)@iD,jK^pA,eC8#.m(#1m@!ulY~Ca/1Q4K8N%#Ed80`t/ZWae1C)51.0Lq^iGsuag:n^I8=gGFj53A6aAxF~l1h`%Y*Uy0V9X^LABjN:DhR3t`5IOMX;y3B:2vY^nFCK?^rZY.5;|T,|gv?|Ezloox;_Na#z(S%B9t(jez4TIh[c:!Q7+?5*iw~ROf=).aLX/sL0_b1Y!@7Teb-OX5#?PMIy_^-qfCOZsK}?7/Q^Bdd9*7DXl_Uhjpd+pNJ8NITF.T@[r@Ap%/%UwppLTzN#O8eQ^eaendcQZSd(+!Cv*Or;U`WG_i~}/LNzqv%D=s8H-W@;3)%5AC4jhmkRs*q5x`5wu1dyB(:T!8MeqFuTj,^q:Y!In7r70)^0YlIC7`R=(F5gLQc5ux0ZVEL4iI#q^/-edbi4N-/SpHaDx%!SymBah=!rK8qZid.6!-!IdMshJV-@9cb5}QjvL5ev#3BL:9tTd3Z69HXwatH`CiAc~U17r;,MGOVA%aWlGz8[BjHEK16hcx39B[Z_X;8_qw1(?,~)JS@at`;dK=6SZ;Qt6T:6SP(4.FtP~m8c(KK97HoPlx@q+-qJ!R}I!LV/,sTNV?3Yn0zRp.~!b43.d:*.huJF=gs[k[L60gMfYmtm%7;7+x:Z6V1a_.*9hXzLgO%Y3vdcGX,u1oGNb6[L-=NP@EwCTj|DVMFyIF7ofZ1R/min7KstwZ_(Gn.NW37yQ/IwTIVT}t`2p?-Zcn,sS[T(9fGX4uu_@!:)DCls*@}H[w3j.~IR:d;4n6dAhSU^VBZ|rLK7VJsRq(Hb;rb}RxAW7Dna.Or+R5/tyf4d;V+cOq0ysJ#TrdY5Ur_y!@`xBVXaj~,`aTl8OaR)cieTTCGOzi6P|%z9oNSM_d+xlWV|ecfeW=.M)4V(=4-BkXE_?D%Fg-r1[a-E?`|naI-Qnpg#[P;m9NMbe/z9R~PB?wM,@|Ir)lx7tfy;B~n@4fWKpep^W9)z/y..av[i,rCk[qduj|aVXwQ??C=6RhuJa-)(*6!h/NNd.y(%VUL=4H?-SRfHutCB9sH*+jic8`GZAGfgZ2gAG,ZR|b=yV!V[/*Ti~N(*AvD%i!21O,MW`^|:~!r},930xp66n4#GE-nD%b8swy=7^r(Y@o([[}#DOZX4Wz^Kg*a`y2v)uKk@j@hkFy(sV(sCa^=Il_gV9_Aj+iCd=zp?HoXKJ%C/x?;ozgvmCZucd,-D,_)NTGy6L?hFrQ*Xl1wPQz3|RL#P0x1|V27K:IUr44-)?49*v0_SP7YG73vBfM=gA12xEEq![Lsa`Nu?`1^v7tp,b#hCZff+b/#cTA^/HG#t4l95c3~YY:d0Yj:maQ}e#fMECxUl`7Ym4-odLs2aM|l1ane^hzrCt2_Jt(_h2tx|7u(I3!Up0s~/Mfj:c5++U|QcB_#/=N(0IX.HE+fl@Ye[OF.6jg(290Uwq~`@T?m/:|[-%~#M.Y4SRp-bx;[fRSKAq@J)p_P(b;6N/q.#z6ud4Q!NVsOaFpFzCtqi(iS7asBJ_-6c}wiWEX9LX|QXEv:4Y%x%-u1wfzxbbjIUD6FTZZOH:gej)Xv_1b=oqm`db869!B;`2/!E!k%y^`tVN,5|_=W7W2|Q*b4d^4gk/#[KSiA/~VQ9?YI0uv0^1S#UV|d2fbrJNilhg?Mm[=+8wla1T+lPs(xVv%Y)0tXkhC.FondB|,`#keLXZ_^;Xq5zfv(MGVSIZDSvZFir/@[x;fe*BktUiaRd4U:tH=5yAdOza@!(k4~fbv?uEi1Qb^,.GEAFGCN9ff3P-Aw8Or0/7rOoQ*2Xn=faI4oT+k0B}@2y+/Ol5`wwK3%hEe+C?ZMo4:NT9U[v5%%;8d|VL~V=5Qw4[B62VgfZte_(Hpu-^Il/d)#xx=g##T2rxTiK3xR:)hV26WtP7X.@TnPq5pD_E*k~WEOfl?U(e_)m5)/NkwD9tQiOmsFML!3j4[_o+Xc3c8z}d^Q+G3|B4}UXgWQR_,D3NscO4uF0B7s!@9BPXYeiXaWxr2V)eV%}Lsy97T#!L|XV1:V_,j~cOV6z5[P@d^.31E#S%o@kh3FK95G0*7a9h;6vpS,RiPj.s;B9Tpsq,~,m5UB3*M-H6Wx5_U_un}}YbBz3)9c/7py|C?I7n`9_x5JrhhdM|#Op.Qi?0n(s;Z;RcQF%:hA!t-P2^Q*R;2*0b!0G8cy=f9j6ZSSz=b.il?j_O%f/AH7^*I3_VRpU4YYyK#1^yv.?gN=TOHo((0?C2_xs*?Tx`V}r4`QPwNndrF9@?*GpO1vTev.?NK4-b#WPWbsfKNeh?Vdi/K43lCftmdS:~e_tcbCuKD56NnNCZffcYh?-Ni_B%sSv4Vqwh9YfPW^s5Y-kzd+GfG#T6OF:DZYLK7St/`H=H..ZThmDJYrPcv_kn39bcQ@wt!nGacT|n*#,+ueuNB,M_wrY!Y2UgCn#q-m,;;9Q)Lif:z(+_-NFsnTN}0^c)N*.6pa+MhqZSQTzUqS;;SF;UrmlqN@y!@2Jb.Q`3%`W^a|dYJCCthvft~kqpk[8u%h_5J07~)7Q*o+r7Wqel6tO*Q@8}Uv(n8@lO7g+Nhw0-S|l#7h1[PZZqmV1GwLjS@YHG6^}tbpopHfxjlGj_Llb3kcdPtQQCOg=XI;3Vfk8x[2`|dDU@V0YSE)6tf}1i#pW+*83xuAUI[rNTt@eSb|UNMK@GQK;,2i5Yh3`y3c%z)EgXw[i.;s!+ueEDdYXnBGlHoKg;:CR+4x:r3Wj8o([bK|=7yzaDP}_XEEcP6S7DXrJ@pav5IXiKc,h(vRS=lrD_^MoSa3;2+/Z;VTX6jQ7t[ez)6xDKkv%x_q:LVA,f6:owJ+`0v-3vd3U?Ly@KMVc/3I8G2!V-fLa)i_AOr6iJVU*nC(:agIcxMvz.1KUDZP_8X4[_#./OuW+1iSdNxuDe(echq8/ED!/a-a,dTJ/X#:6~gCk9I}ZL!^R)VzB9E*-zgM)BKyKHl6N+%+JW*.Yhs-0^mZ:#E.@.OwJF;o,w.!vD%5B,07rrsTRph2/wN_kF%1qJVB9M*1s!iadK;WA82)T|4Fgj4b/1twwYR-Z/aq?T5NAzg5qKYijwd9f=Le*v)Q#VH}_`O)aM2p?g+-W8h:qMzsu)[L!i_-pNPAR_PMk5+zWEiU0!w,vOFcZvb|oG#}7c|B3B/9PEVBB?%#Fmcrv1deornihAevQ_J}-_mp?m(N7YQ@-w+Uo0gG=w;6z[r(%aLA[i!VJf83(=MFp:UM4_8:mZ5ZcL9X/=:/-epd}8rtuelS^Q2q[0.}^1SyWI`G%!~OW2?6bq4GAPXO6q-QFP}aCBWzjX|S3Q*B|b7.r.+6W.yv)).-Ln|K4!d84i|Jy}s7_p5A^#xmAQYeVLVYVj~h=Aa|4.O0EUM.Zss%.@yi^([F6X6GETlsr[8|UOyf_9-4jmk9qR+X,X8J|5CjZ(`F0pNr?5mi/Jl::LCbOQH02z5G)vzgp#N6B2F`oEuy~Ta;1?VarGul@N/`mJ[I9q@vWuoj1Yw)w2lyb%/,X^`Lv*xmMsH-s=dy@pLEnPxM[HtmsJrxX?AEN^q5O|Dm_#@[GoX*hJKTcHNG;.7q,iG|8_}SU.%|1M@xb;j`ZHRk/HrCI#yJSe.LBl%gyPYsp.xMxar)7|J(m8DFa_u.)BGVzxl^g+),[p-`q6UNXd1*=az0/5fs[nLZ..9/0Y^4`~Q3G7_V[s.a-A1!%;T9a!^88taWewV+fcL7DaNZ%!z^-IEC-%JtapTiWE@tBVNl}H;C)GN7ib5zw1Amu,m|IzwvVYXn;[I.*AMzZc}YkZ|vINQNvF[(4ueR/LvIgQ[d=:-mf2)-jRHGr_gblI48%?lUF2llMjhWz0GL:R_[EVzYCfohWqYHdOXq*=@iVNlkZV5,TyG`P=AIF)#S=ViySsgubP~~qk;l3Q([3[6ka:UKZW97myKZ8DSG1f##.pB!9*OWnbEaBm.9m~B1BKm/x#LyW;;Z_YC^flnTZ#:*AOf~,9z/7UNv.+oS!1hLTpRfo!oUBj[B%Qshbo1u7rC.+URz1T9iP_pQm!Wx9PQY-k6G`c%pd1-Z91=MNw0xN4sVlGOkC[dhGS=.cu`.?u,hDaP0Jp-XVGbdzH)dbuOlGjL;s*XwHWOkp#P#L`U*?xb.X=nN)X?xM/jh@Cr_VxSqgrQGP5u(m)`0U=jt[I2USqQ-_^s9[o/6DhJ|RtCFc3hSRKolpJ=TvLJGt,QXLs?s@F%!?.Fb#20M`4N@DCl:Y~3,lV8eZ*S!k9Sf:p,URMG55yNA/)e!A(fJ60ngHi}Bc3f4`~Sw_oIUu1(7rJL#M=}5zPs2g!IRPcy_RI~kplGmNGQSvh^cu71JMqGB/,Ge0+2u2XZ*kpc4LY6f,etSKhO8,em7)@@D!1jED(}?-?T?+2[ajBo!`[uVm;U^t,YTKIFqm7!edh,EW@4~Z`;}.j0qEg..QOwm_lG|%;feCCb|e/U7G1JBmqWz4rf+F@lFObs0-RfD=)fa(#JTJigQqSj.~%UfJxZ@57FPl?j^@=.^vs5E!bf:T_)*qC@FE_O[^fvGnAIsQ/Dg[qJm|DCR1E/Ub4(Na?clN=QATB(OPG:3[HWe=ziroyo34ndSNzg;lM2*!JP@-j:1F@Z0^jPSA!O2oTI33R;HemO+=m8j1`E_Utd%)H.nah0/M}.xasxTSkp!7^b%[3_TJ[SOoIV=qQyjFdb_awR5F_Q9^m`K/jK2qUVQmqMxiKbs8g?6!`Uk|OqNe;slNIc4+UV`50mT%1:mKUq9D=!14HLw?.g)cq1T~^^Q:QoVz0l|IUiOD!(I^H[w}S_H3}THg0WPm0-(=l%g@uf=KOrfZ_y4XCV17BK6Dns[3Hvtf*u4GPMw9rp03H=w+2.c3,g+Fc~W2+Q,.k1fYv*#2O#2lLV0Luk/dawJV(WMZroEOVcQLR5:-f)6,56/fjoO*2dlvK^vvC}J%Ce/+Az0T-eO|`?(aArJNy27;*zg2Hvta,P:X(_|9*XddmOP0;B;MmuHxJSd6#DfRn7?U?,~YTyv(qhQZ|-}Y;z2pOdP.G;3^L|ap+Fr_;Ktk=S=8_Y0sH@ARwU^xPI,x1O2lXT-,6NXIHG-W*2g*fI)EDFFYZ`=gCxf_WO3/@!lFSSJ-#wIfpFH:n9|;lS9?,8IZ;darDnju5[K9K%wjXnrr!5AHr2CPuogXM@Z-?AK:5^!HVLMKTMy8[m.up(wkf?6#lW;FZ*5pZ}ZW%/0PqIP[1=N2fM9,;f8:t56v8UPIi!I[FjghYKEi)xYsf)KY/l=`TAAUy_xUGd6yF6Lq33VE;@/^EpXYIJ4_,-=}yKPfMVw9)2l4YOMzqza4FS:klKd+/0ZOpIVI0dT*+|A(u6hGU.2t,R4hNs,1^%Z+=qt*=QH7wy0p_Jtq:*|.C7RUYF*GAlEB_OjXZ_[%N,H=H9z?XX(B}2XzRU959S+%4/#g38krt_rFq8s/q-1wfy8:S#v1_NLgc30gCi#I^X`iXO`D+il89o_QIMQCZapsU(M-y?(~*:@t[yO*g~I)LJ_Kr5qL+poW/:t~3Rx)32s!idxqbcV@o_oy*7#,^Fyx9Tye8e!G1q}!;,^m5bY._*GNKd)CotT@#BtH)9Oa/Rj/E)DYEih29O;#|[z_hH`ZCfKQk6.},JOnc_xbMVdxRb)#@~,G,~c%!h,eC7?,hV*.=ODFvOT_gJ9[5%Rf=`y^8?N}M9JE.Z1bX}73g/!8Qanuo_d`8O#%`dP},t+Sre69()O@#z44m|1Vr@)4jDAFi4G93,4A%l!HifmnZad^RzsL%MU8_#qp)M,#*Q::vgF9[F_;OtHW+LnmK*0skUbq(Y-}5!PUarD#NbZzPXM#X2iy#r7al#99YjHjH5zAUXEp9f`58yr4.?0%ilEd+w%cRkOZ1Pw^Sz:K[D~y-KF?z.hTtaCK+KmxGp(%^R(wv6tm#Ft1Y+#P/w3jlKG@~`yR[nHk:U-?#=S=U@/lXUwpXh4Pl:+cI/?[T;Bwas9I44UA|w4)R))nKYh7b/URVZW4oQvy(U2#x!mKhC4Q#ahkMaI-N~)T76O%_iVeNx%lh`(tpAd}yEP_|%Kqxu.0Niv?[H+qoAjDS!0gQElM(U8H1VHsGNS=UD4VVD4)33%(GvV.kK+H/-w?%z%_XnVnMNCyiLO@cavr,Ub5e+~j,dV@XAwvMVZb`.mMRo=lKYaV(X7GN5Vj[cd7?4vNhojIhiy)8BBvVi}oj6fT@|:t*%tt?QqIV|AUdX9JBuPavC[^SYxDRC~:qvW2dl+^aX/5M(:1-.-Yl.S.L+Y~n1HsfboOPZlfV-FSv-@z@wszC0!u|AA_WdgDXEs%AxrwL(Nh(s1rQ|wH)-cd*ooI+8[o|Fw1.v)Q#sy^6T?:Gonjj~eB(_8Ik_DgANJ=p^K_mn`ofA:q(BFU,4//Mzn8wv`,K8jgfXcEt3ILdjVHTC7h,0Y(T2Uq_iIG,fWQsqy5dMNy^~iKI)sqQqP+3DRAmGM:^N/Iqyh-!d:3akgpfa8bFJOkX1r7AvGGMzP*#agkZTW2y=#6NN0Lt`D6:DdDGYtJj-oB7Mn1VmSBP2kH6g)PDVd-_`uW6WcXN=cgPf73[:9W@sZ4CtYmR`YBOi3Tg45^mhKB3,OeSSty0KkLk0e?GCEA)!}FsMX|Q7AAGAVLVT2YC4qJj4v/j76Y=8)4Z8s^,dL5laviKx;uvFf9sDg(fbdB_[r4Ls3P;nFfZGP7))~Ck%%+fPv7VATkLeV1r5/ifa8s)arSD`9)6IJOjKz-|=gHJqgB*Y!xh57n9}_^xBNV35(.TsGt-Fred1^fd^!gqJJrAXlHC3ni8mKCS7SYrJ,y%X2dxD7/P*,WYet%w3--#)~F_kBswA6HrIDoD?0/=f`e^r4um3F6riRp7?zq@hMfVX[NH9e6r7E+7@fdP`fT-vf~lqDqMmh*M/!K^58uyj#N)Iw470g%5g}wm@_7Csn2#7azUFXJp68)|abTF^cWb+/6:czXO)B2u4}%/HL}XY%#x)w0el%Ka:.YNULA9X*n*}?7:Mn,cXxmDpHG,Z|u2:?NCpttngRn*b=[C1.YxH*?1n!0)M_/3z!TU/|f(8c.oG#X6jR0Xp1fD=YibRn.5oA@6QgS%~:qp1p*[36#PAD9~Q|S+_2*|DnE_.=MND8chjv!eqfWQOczo|qM+?(utpgywSb|LGesz!!`uB/EFvAM#a4p4JO=HqJ@9/?pP6@1E_!oT8PJFGuiFwJ|?%G37/R*}d!Z(algBg1wIZ8ycO6cOa6DHsB[0whciXL)g4i=F:goEXSJkOA.XD7%BR%kCDp?KEc=1-NKxtG1FIp;V:c/WBnjSKnk/Wmfzb:Lq1K5?E[4Vgt*p[ih(Q`/t%3Rs54L5QnB9cK6=rgt/U~g9%ixXAqCgjr`W6CZE2*GXeBMeXm:}gCAer)vD/(E[XHH!aHa/Fk%[(h7`z55h_HB-t6Y05TT^1h82K;M_a2:5uzp%yKpeT81WTRqr`9`.v0DrN|7XoPYdJs;7(_O,XNIL=ij1mP}7VW7@.Vrh,1DVnTUdjRHmsY4X|dV9V.}m0S)ePDMoR4*f(^n=TrWCG%}2nm1^^tt!u.I@zd+/2=(!Yyf6os6+|s:l88AZGDrjSl17k7^N3q.m_:E@oL`s3_WWOie*(1+@2ub7SFZCkn^04+o3PaLkn8~-zO@d/atE,Rgopv,Dflso7,7kXrl@:=Lb/#U/)p~1tO/k;V6Wv~R3A=[*R6m2dIbp)K4^p[_78oBlir8V5SRdjf~E?9Az!@w3-X(v7-RY}1s,J6VI_foiYaKIqM0awLH-ge[OfGS/[+/G3B@S}:U`IPewdAzfOu|kV0e}_gWgG#BoY85bi:eoCa#y,Q6vUM.X-b`tHEFiXbY;Io}P7F4w3QrNty1UdZAaxJwJ6}dep~nB@W[NxjO}SNf`i*C~yxiSsD:J;dud1Ae.;l^X2`Ob?4ODa5f*?yd;K0M3ODTu-J36+1j_uiW8305lU)@G)R#|5X3;9qA3t5ka7/5XM2OcJvqQDF4VP+tY73*|C4yCHO=5JKmxz5?rPwkllyvQkUo-50%RBQ.vYu=4r2hx9_El[M!~2~o,n2YVO3+Gt^!,iCF(37uz?L5bv^XGJD#.F`2yKk6Q,ty!|R?w`~S:HL[mnwq/sCXPzh9rte8jY#`bvlTH!RN`CM,.07?iU2#9co,f+QXY*V^nA)Khg,786s0nET8vKAB%.qfi*S0s.LJC8h8)DW/hRT;J+(NbCnD+Ly5b@.7bz.emVJ;d=U|LSukuRZzu#2[frl+@wGFcoCbZ^_I:4gT*t^+,D#`I:2nIAZ43o^we@G-Qkw10e)#;x1bf8Q?hc/Bc1y7?vlNkfo}irK+8|X:lwzIlAGwZ5jkKs3eK8ovgbV3TSdhsLEl?KoAhd[u^|k8*O80jfj_A0~F*rhcnkh#QG21f/C#:NmQxRF*!FtZbcX*EqHmJ^QdhUyf,9jj1*~bN[T~Ul=b-pQp6%gK@un=gN),?/%Uvv(o4k`S!):OWriGYT,2d5HR[@o)5t)QB-u9Ga#?9O5J)fxp2LB:n27UUw21c+Wbdzb4h`IG,JdFxO^hCBpS}o1gn+^fSd1h.6aa8S@H^ebg38xdVYiXkT_%F|#JsKkEUgv4##ba*/||PsI3id9N+9H[h[4(HDD6/}9PrTR*~1O-3|B!8:q^*tAhHVjUrs~awr!-,h~~l(gkiRl-PmPxF1UoEky#@1(-ox}dVusIwrdc;%9k#F(snH18Pe0!QmoNM6jRw,XwoG*y6~)PHNxPIMAqG8WN8Jq`1Ju,q,AK/kq|!wBX3L?T;d62n|N`(NsDHAWQj6pGOf0F;/Q#juR@cIAdnv8QS-@gWLy`#gYkv;Lwn3,4D3yJG23@;8|^nNG|kI.Er`3K7ZrKcK_,zN@kZ,|/|-Q#?ck,61oMvIO@7EW-4LgB^[du2;9w*782mkE0Wvpj#clS1qB~q+x^Dq7=e-R)hNotYUWWKAnieLBqlVM;.9thPh!=`?fvhQm2uY-B#cI_Sz:;F.lX4-dgW(U`#vph=[-TerGs[DjMxdh;.7/Hk%BTj2agYdr)@=YpZK,AIPS}iW#Rf@JF)I/buQ8-(LJjB/z/7mNjx#H|E?.j!(vp%1ywJTJlQaW3Bcv2,6dh6g/j/SMb18163n)ga^7O%MytGnW(zZ6tn6?s@gb/E#6kx`I-g%iJ646uuQVhTp0aS*BG[kd.I*.j?)PFyG(0A6--h_drN#:Ve5pY)-bGn}s6Vy~.Yc;6u9Z^;y8d8z8fE!U3olg?oaVVIH:U|2A03F8};Tjs`D)l84p;s~|eTSF434;dJaqNM}mCUHlL:F!FMQ*iPo^4(mCC#eqtSQT0Wpp3gb#TVHyd2k7jcv4SP:mhGj*+_~L?p@HLrh}+LipV1j8[X6.MO-(#3=+sU@Lh@ScR0(Y2||EDc+7zgA+jtLn_-%6l|3hGp1)e6^z`rM[Q~`b%4)28BrpN;U!VEQ%%^q6qrfg^5GO_l~Y.od~=*8:HlCu4L2I/oze[O)XK;:vRaNatz)X}oy!A6PZvHn4xa,H??z~cvZTjC5)6H`%%iAlBnx358I9|Vc/8~vfhCa*n/+Lo+d[d~Sn;-78(AHvDHAYc6KfpouPce^AmeU9N64OYaVYsAjx2xN6^g+T#vSavOi+yLGXYFUk)}MESkl9!##LcMa;njcZA=*qSx!P@#+ACM2`7+?85oo9(KTSn%9??@y3pJ:GzVUW@!8nV17X!*m^8VU(}DSJbRnQzMFt3P5_!wQh;b[/M!kB^jZ@SkU1,iyT1QyC+R9k~W5yRuG%^fE,Ozr7vAgQ+4Q(*1um}nA3BYXZoMG!@Xm1Xqt~##rV)FrPXS^KSLtSl4p)@_ofV;eha.yyEQQ6p?A!8|t=PpPO-`HsG9~0kO!cIiYgy,zi#Cs0V?W8#N%hZNK%vx+C2)E1Z5IaL5`3Ogr:4sDX0Q%*)V||,G^@NO~K/RpQPl*u}q;n#Ba2Y*Q+TB6XLP0sH)-j1:1v4ihROc`j%g7E#B`E-=AsInIMtSPf_0jpec,wqjeCE88^rtpdzpfr7VTp)W|Nr#+I5(N,:MDVZu^1vnQZP|TLS}SRH8et1R8mGTPZS~-3u@vA9?z1zScHs.5(z:6EliCJKvP8.R5V1DR5K*O64eYfR0|OhL`1:v#1S!5G_=r6%T+W%1hGUBF+@!S)KFBA6H-i(F%c3;O,AFt5hP49MI}O0P)tD;F%dFF1yxft(=lXJiv?6wR1D/KJ`jcU@Q_K^hycdKCn9|(Yhc9zCDw/9N22w@3luv?-f=VidW0pvJ)Xg@7p,ZgtyO3?1dXU7lLDN)sNGq?wekV?pO5JyK,|}pk@PG^NV;qJ(~;nO/x65[E5eFTKoXb|g[e*pNx|Jd*obLDilU}Y4;`OI+9j)gRa2jGR`nfI%n9:,;sLS/l!t_2a!yo`o_~M|ohdRFY.K=REYzZO()0@+P-dh0YP)S!O/[OTgNLX,1d1.t7_2~,j0d,pzVy;T;7q!Aa0)u#g!Fo9_rUb_=v#umk|XKM%DhY%ffJemj8DlAPyKLS/955:Ve.9w04wrp9wGE#7!Z-^I/U,4Em4d3;ez~IPwHfYu2_6bz(gBLX1E+K9c%:MOtU2uR?N_JG*Ve:T^kt3U_n-iZ|8|DY-O:}v/lHD2O_WuH+:yK@CFVt5/:LEM**h|b,u;MaC[-~#78),BnuCtBNY_#4X`3HGl1k8CWxs7FU0A_O*iAUEVMl8Qd1E`_Ix#MIj8wx#D^n)F44==Zlg~+I^A+)6haLtRp~O(DH2JAO}0w?W:iy?PaR5Er/l=gH14u^o:em*;@Wn%oMW3!1#([#_:CoOP[l@~0/RA:agC/~VB2xX`9w|0[6tI7n!,qwr75l^kE3aZC}B2c/ZvIh_g1[sJZ~fz/uz/GU4E2|/A4PF#5qIH?VfAe=S6bW/r1tofM@lC2DW@pY3FeJ9pq7aCc46MWPz/y[Llpt%Ajt=02F.O%?Mg,Fd#.S2_ZP*l1/(AWA:_9z(64BP}s0i=C*9~pitvEvp~}15HzJ?;En.L)4ps#zJiTGo[r(/ZQpFkp~nbp@?L63MIMY4:pM~/)Unq%ji}6s93eLwiwKRoOWg|R^r?VrGqXfzjLZ}h:A@+p08C[enBsz~Fr[)0*8.3zeePqD5sKdA69XFvjgu38fop7.c0)SVaD%-ELJT9qipEp6q7`_L5j:8TYa%z[wb|V(h~.mWo%2}O0Bdf;*?kM#_,X-iY?R^i/%YOVIIAf3FMF_O(nsNMtXJkSA(5V/WF,wO+jn%uxS|S;:Qa}*14ldRaodic0ds(6nHWKxokr/Ci9iAf[PzoiM8w)~tzU(%n@)_XZ*egMR_9DB-MLhX,1`:A;.tc,LD9uYl^Ds*O;u%wT;[@Yq+y(?c^6|lW^F7SoHjzK(IuLVu@#Fx8QX0Q#!(.|I_HZFoyfs(=2B3S:KGC)d[^yF1[cWB(qVJqhIPnr%5/dom(=2LgiPgaQzI[l,|agB4k(AYl/!g^jH;z3avtntZ=53y[8Ud!^_v=mpkS:oVMy9GL_Uz=kY08s:h:qEx8JQjX55jjOipwh!Z`qeLh~SGnJDGN#o:obZKzJkTTKz;_3O2Du0An@fc-emc#3F^u!U,nW}N8iqL9[^EM(UuP4A3t#Yxn[JIL9gr3UuUa5BRxr0(WIfIID}GqN%!Q3*i=6tjapOBpN^6l|bv2SisKVljLi[w(82dv+Z0u;-u.!q-[RvMx+u@:mQ#rZT#aA67QJK#j~mSdHMrU~idkIGM?_Ah^a.%Wf.!UU[,`5vnl}CG6%SM?mx(4V,~t`o21Z`#U*(LHSm:vsuo[SkI[7[s%VliO@Bp/18y3n}l.D,l0czl/LCKImw!Zh|r@D)qfdr=U?3!3~7uxzJ^5UCZ`8ppqm%JYB_FjV!Cg=NEfF3?v7ha=HM=pTLqlMnHQ;=?4(Kp0C6:j^~p1G4,kwR96fPfo[=TqjPsD~=H=/(#T,w@6LOgg+e~[BY=o547R|a@ZF@7WX.jNx4T/~NzO_RhH}%ih?)LJ(5f!I2W)hWDiy)n:uIlXEGgxv+X03-[!)!+PI`r,?SxrYY:[Z.+b*yaryXJMf+VhXQuraKAwwnBE^D9l3a0_29vgVtYuG^i%Ig*[%w3wMpvHf,lLp_qk7}#b`1ySv@f@g6m9)dJM6*zN9IaN8Rakq7x;7QnOazdn0D_4RxurYMwHXVAKNbt@Sxs;D+=La!m_1|7*Z=Kg2vH6E`dXZ=}+6k3;H/40w:QseCkFUdVQ;f!LdCaXl/hI;%xzTvTGBZd%,a`ktmU/kS.Mnoujp[|0jJS2HZ,3Q5!M1D;uNQ%NO!IY?eVnO,Y+[I~J.deGucVaaQ`Kl~0mdE7rYu,JJ#/G/xEwOv-W%[|b?,K:JZ:=qGAGzA_~C9_%b7y;)2G:)/o7`oq:RI4p/jn#f%)VM!Xsk_q+ZH.ywD[0@?O.OBR,!UBFHD6uN-t[,):.6OS#qpHnp=,wAK|3R14yzpMS|uKHa}=_lWhwj0UcbiC~/okxo?)c,@Zc=w_)t3Kb+?q_tu^i1@2Q`tR4UUm.=Db.Gw@v*Oi!vn:SpJ5!CZ/nnq5*#aGe+~[xZ3NW8C,RiwTVw#|qOpr*(YZ,z,n,_XcJen-@F.;-[v9V/tU2SJ4!!u7|%B4BfM[U(YC?H|(21cZpy#yH!K%=FRMNyi(zZ_2P^BF_Oc*utqVI@%;/nDuFQ6@Mi5h%(;l99n}OsLidWKP:lisMU-i4/)s1=L_`2q9+NLjXiZ2qO`|u||tsGy:-9ybHn.Y%5|e1=C}fwPzvNtVM9D/K4ytjDT5^NJyM0%+DAGFr0/UC0%}6h#O)WJBv`k1H0`UNDKw2@5+ssji3ZHdn9u=3FKW|5zQK?8R302eK-rh2rBfvGrSqU3:mflIR;6cLT6RSEaPLUZJ9uzAqEH.B8*AI@4#~H[Om:4N)8nbJGZ3;wG6lx)GqEb+)-y/1C~c8Toy?g2*Vd[UTism/:)|95jMc9EGW[kNFcm/OOz(pE0Y/v!(IK(`4Gx4[*ckugCr!6;6SHc4o8e3K=vgM?*:PFaK8Yj_yOct+TsC/qR:_vAJxzj,Z7|O2n3;tAb^BY0H6@~hWnc}x`@6|6gqIs|DM9Y_DK[C6:sW;!@%#3Kj,4mAVS21Ob}0~mpX_j3:Lu3NGli|O/AmUoYXz2c?mFGL/femE=wd7;}DveCg5=`*#`-lQ#2OFstKWYWKK!e!V-8_hK~8Fwao[3_?Y%:o4LA3L7a85z4wCPW}NLIC_[8,Qb=X5J1-pL31DMU+#+zCa^)q=^t8}rGHJ+M?7eOB?K:moKN%7TI-z[06s5~-g+C`vkx+[NREVuPhe~o#lrF-FV2_g2vuTM+2+:rtS_-r+3G=(r[XA8F)lCCWQwR~/D1AcMgIQkZxv+`xze@wp34PVj,;LN1^T|dqjE%Quo%T}r=MdBN+i_)AzCM_Jc%tVVnfWQ3!id:gv:g5XIvSchBobIdK#X#Ph%^TB2GSWEm`iDpwIhxeH_oRo2K4NeYEmXa9dSGKGb:ZPJjUJmbHvV!4N.T;Ig1@EKDT,8BEb,r#|`Mx+T4;dk|=Kzay`Aqp|Rbb_trpiEs~rfH.6Xsu(/5p@N9xm9r-v#cNw:CNJ;4AF0eB=2!|7iij}3/w!sw8zE-RyvxXu4o+@[/FzkXbPytm/Ac(5Q:Rov1V-B%RyT?)#jX|Mk2@Fv1pG(CQN[nju05kw54f,MaNN6DjU;wxXn=6y;B@O^+3Fs8IgXm#^gOJ7}1fz/kZyGypc=quPjCmZ92.kZOm5dDxF3Pckw6(w*7[DY3k9:^rY9FRA)%z6Z?vVJjSY8R#L.cH)*/sp_PzTunN;6dau?ZBA3FFFO0mISOg8if/seXO33;sXD.:*/:aVFU*r,cO*mq}4HNATLJpl)E*a,O8ulC%_!G*L(t2HLfx:a3y:u}r~K1hFI:Q.wzj^W;wYh=oxBG^wL,Htc*SD0is:@MMCwA*ANrX!`[b`(j83XR0b_h(F3KfDj@edY}%^wK%6`/BR0k2+U!)g-?B_Hv[F4bL)BX`w;Rm6tpoaP`#Nda}X,-F%?l`_`*W!^CtZH5p[ut.Y2q67.Q=u%5UON=qGjX_oL*k+88LXeNv|:F2-*2qEd*NVvx#=_~`I--DzDQJI4(1dOruVs-^r_-R.5PAshn/Yy+jJY8LL=7Ps*nu9n?ssu95*[+%5p=^)Y`9KrY?!^JM:ZzpT-#)J8#ix.}Va4@_f=[r;GxU9z.hGrX:#swHsLt4j)sM`savm|2*Zl|t*`veZde%ryvNrumQ_8)wt9~cLl;cA%h?hDG8rB(nID:9FSqpr_70tHPGF##b#@wAWv8W2[;08/Olo%@zUA?3%mvk(dB!9+%/rXm8EL6V@LN)/,~@Ob.;D_}T`2uT?bB#.o+Yw1OFiaoSU,q!k}PT6oFRAGtj-t1D3scLJ35ud6),/jit2pM+_Oq=xi_R!WyxyEXu()p(cYPZFX)=s-Ab1e@z/KUL=vAi+zdE8p`zWdR|4Se%VCB93,;^Sf7LO4:~O7XMjP0Y*5E1cgudDdnd+3mEW2*vP^(:}LZ784[`*FE#JFJgji)|*gh?3w`#B7pudhQu,HxH,213Y+[pXnzw1-!.%-PDbm?IU*SGs6B139Afsf*-`19^!WABo5qV,VoU*,A_0s;B%W33:Z}En.5(n1%R3[*%gY_Lc)}M!HPH1SVWd+Ti3fxzT(LsN5ixLnL~bO|y*LKZ5|_w;MJ/.`O^.,NR|R!1%fbCb5YmLz-[=1epcvz*A@D1F4T+Xp(9.:bh@pwl;+ZCZdyimy[+JMJm}I07qOB-Mq)_=-eq,#8YsqsAa5j-3KZ7E@0UyQ0e;WTcID8l^Jfw%e:Lk5BrUv`jg~hie#vs/Se2^)Hp2AcpJ!L|id@jQRj-[db7@(!1Kz`s)WA_7}DFE;Q.z(K:Ac!L(B[ff[K%F:.oKuI+_}y^9gv8(O.%20ztAC?s([KOEvB(N#e(rcE(h)37OsLohiiy}.Vgq6:SS~YUcfIjGzvu,E/ImL@5tUM6HFM[dv@0PMk,I/B6ogwU;9g!vgA8UrJzn+GG3%JquoGymG5FVPA2@O3oTYw3ai2?g/osip`iNtU(o(l~_ulZ}!Yq??kk182VVJ8l()P_.k8RURqXrL9+c#yiYKJ.bZ-:k*b/sG-IuQGp;X}lez[9~LVU07%=brY[0j)%h0%9/)u.^5TY^Y;09/vPF4svXDqszAqDP([jspoiJUjv#T^pan(q`xdEX-X9+T4H[NCA-QJ_%L81wVIK1?@2k#Evz1}#AJiQsD9Q2;qNBt6L?H#_IxvK9mCE|,uS+#ozRKP7Y/tsC[dX2D:mTluc#5^et77j5ttz-J@:W7`!07;F.N[,)=6VUN;J+V97fWjhiZ9%-Yo!8OA@UNN[YUemorCFG[MK5Q0@lBioQ.yy-)F=qbrt:F|1BWtty1N`yLL6ornemL@+S.+9*No7UH+rcaKz:fxSvVbeGKmL_vuF#32DUm.;!XRd((T1K9lO?;o0CyChia?lGEuGaxq|-9mTV^BP4DQu%Za1c)T%[-bk,Rn0}*(LO/Aho6=6j#wESX*,`!4sxYKSQLQ45hBPArYiKR+A}5,O+Pl8n!nZfe@6JoX-p_MCI2r9.^#Z/wS@EnDuRf}u@Z(wV!.MrL6Jf_[ws7~kBFa4C;jn26d?q}B?(GE!iTiS/OCkANd2y4DTl?MKgOrudA+S2Z|E`=pLkq@WP}@zSpq%}UY/(cjK`GLOJwDH-zoGb,oG(vp!+?91v,h3LgOH4DOvz1LLdl.3JL*Ve.UWnQAEN+OhphtM2!Vd6xB2amaq^*1Vb:|RS)Jq^N,iqq66+p4AfI7r+XlgP?UtzD0-M(FDxYm5g-Rpi;(jUC7LB@W)[lW1eQwb/?dDcu/_x~Op-}5K_OUOn5YauWEfRaFr;KL@lo0FH#%@;%;Q0UlG*LKuhBSOLX542Q5xZLh[TLnSuVJxKX372)8X@/j[.Y2iVV+GhODEl/5W_UR|*w`!_,^1*xPimqM?o8)OCfHC^X?p_43S.D+,Xf2s_AQkb8CFb*!PUTEz(6n,*rs^sH?(/oX~XPAa`=BN-VO(?Y|[r3?.RJ~7n3,,Eq6o}^77%7Ta@9Y,xAc,Q15kSt0`G|;=W)-i_P-~Fc#?EkKsq/c5?0RxZIr3Elie=/Fd7F[v`U^^Pa_GXViFJW3qE~i^mh-I;ve,2J}U8dbI4;|Y?F^P/IV%~I4aa[@Sp3i2,pbZ1,aUFa;GMhl.RHCGT=x93JFlQ9sg%5gYXYUZHrZ8n~/iKX|6#SYeVdGIT!gw3EJTW|JtFK.#.KSAh!Jnp)A0l8}3`fB0YS6[Y?}4TUOk:!XGUHtBU2(p2eqFYOvkH@j;9xfBfm4*A3Ob-tiKGROx7r.Ncp1pwL1b!2MNY;OK^hh~Y@Dk7+:44UN}[!=1X0s%3:n;f?b)G[gsql2#uJKUtyLgc*lqaoB.c;)kA4mQ9@@U/!!koM7YJ(?1ipUeOEJJW@865GgIa2ZXo;9wzscuh8)Kt`S:!3x?zzZ1s;W98CdN(99OHxkt/!MSM`LZ5B/1k8anjkZ2T55TIMcv.8T[XoAlSoQqj1(hu(Fm!q,XO?TGm9:9Uiz:EtVCMgKTh+axw#awU#lQaJv:.[a5%%jBHm/4;KTgGu5`y,hhNSWJGdBk~%(3sMn(#Y-:=a#_W_C2@zCTa=9G0S%ik[tk*U=-D(lJ8yN#jTMj*X^4P}R6ntWg8:9jdE;K!qiWx1@#`^*eMM9Vfr3TE/psXgZ-Pj3?^9;._q2GU5rbEn4wSgdFo,0#gQFrdZ3?O0KH0`21IalU11uT!|6X}?!h)POmWT.w^mC/D)1AsY.,Q/S.Xj79)tstvHa3T)o2K5ZlOKGQpFM+rZQy8c5ibY^/a0oXM4xn*A!/}i3e|)2-GboJiC_SVXK,kFqNk_5.bKS)bPbXSW%?}_s/9+1MrRoTeCZ|MKc7-S_K-xuVAn)I3jcFn_(e,K7m)UytQywAV1u3Wc=Q8qe,OMdlNF)@41}j0d+feoY5cF8kNCA:I2;((LU#@g);5Z0!G=}9Ubx0~yL,%?TN6WK30.#n`-_WGp%81rO=cO-%1L/eO08juFQX!0D4^YM;luAJ+fC[R34Qt`n#i6,WF`6i7E}`R-jWW4W64+Sf%kyP?9+qt}^%Z9:b%[.M!TB/T+mg.2u,@^%bZjkh+me0u9/t3og|f=1gfyw823q1aTjPyh%n5IayiRAXfPKB0?eC*oJ0NZ:QR(-MeVNI/!K2+6y)1NXhJm4^4,?HhVJ#/|3LbDBc:kMZ=EF3}_XvM1zl^%lh9oG2n3yFf.`fNh6hTpNgBpl4G4H_g6Oe|.L~WfL7-X6Y8x}S+Vwk8ZTNuJRS1[d#lVby[BzO5EoQX6VF%3;i8%WAyVwI}Q0XTAfFFEoL6?PW~x3xLkHA.WCO+5)76ZgSX8Vs5NSPtIa/RvBDU)S.bXsf`Ck_2H5BtQ^UG.Px+Z#g/*yvM!~C4dM=B8sR8pr/sCasLp}ge)U=k`P#91UF:poaXxbJTa~%=7?w.Q(q|AzEH+:A+*^yBIKW|/sN8)cAt0t38}SKIU?03E`9Zxru2rHq^NHo7jx`Ifi|OXe-NY^o5CmIk*`Vr:}OHTbK9wThvzx^a`=B|_Z9Z!qxZ6A[/wm7=GBn3L/y3yWx,i*V1d9y)fJ/h5|Iy[Mk*hzWDb!O.*WjW.(w3=4*Wh(_7ZK7XktYvLlQ5OiRr=-NBrcF7^C?oC*AVT[fw|;ZS-*.9isDFL5LHLQ6qRIb-D,X0h/bzFAbz),HBJrUle_D_F:6;2Lr:n2z%.Ct18|-6R?CLzX|yK1O308.t#x7LSaCbEB|a9poBSxk**~2,)UnX@(mylkOz_DAsvCp+wSlQKWWJ%_I~PbFBy7DhRBXG/Eu;A3?nANR-@xz(feE*UNkqxlyjjYMPu?~F}7My7;8Zt*xPI|yIq89Swh7eZH[Hfc;n.UZ6X^TA_~l;4h-W;G+D@Sl39,%*mcF+o@BkGcG4,/l(F%_q1V#380#bPlV?p:O?BYL*hWKSTzJ7G(-URQhG3}6W[HmY+6:KhswzpBDNGD3GCU^a9=Kz1OzkqrhKrGL/6?;,*gdG@4rd=SPCe%4#QI5t(Y|3*Tz*i?7)II|8iADUFqFU6IP=2WBt19.o|#^5?qweOT-wciWRY[9qQ@KBv(`.!9=Rk*k6PocR5sh|,Bl1co!xzr[S}ViYiDd52+oW%47IIfYX+-0/0(g+t#O!OOqRsR[S8V#TO-HGQ@ZssI[Won[,w7od+QE24Y-t=Q*~eqVB2YN=*Ghn9KG/o25AR4%*?86Miv-4#[7`_Y#fd_WQx6US(}-vu^7h`rs:+b6*[^VR3Q/gHt`HOA?Sy)Dmepyuqxsw_B!?(^.*1:Cztbo0Qh:*[8YXu.(LzoDvBbO2vGY#.K).3=s*%fd,ElN-)JrzImHQG5|?U,9|VtavZtf`WJ*5:2gRg1Upx[Zt(d1TU`Mr973VAPJ,BYfoM2kd((2DLP9%Z)qM(SZfB[Mr:j9,bf|^oDU|?SHJQ*0Hv*4NlsCxn)*fkO)WKbePlp[_WWYZNG0LH8YX_hj/GGvIVrotA8DW@zF1)=J7NJIw_w#.fU5%hdP@mx:3-=`V|f.[tBLK;[is!^e72K;uK7=x1NXdYt7=wel:lA0Sv7A4k.qL`GSqK1-z/[98#-9bWiBeu|wi0)HBbuTJbk:w`vv[2LHqym}~Ks)qoz)*E4!S-13cr7lGepwNW2:l|@.bVj5za:%zP#L9Ev7wT=Ev#`uG(_7(mf00i%Oe6b#iWH#6H2::ZMWWFZkp35@U|+Fnt4MBAnY-vYJjuQH}%C:@Ni!AK5~aRrV4sQ([}}EPazE=1Ly-%/4`o;ka+.4K+u6eIXeBv(o~(k9gao-;BG=5kUdDGJ*U2c+fvH;U0w=wRYnb[oe8~lclH*RCjP,dnj1ubp0uK8B8h^6s+6y=tX(m1b?2;*[@W#9c)^)Brm,%JH)bpSR3ux+/e_,gJDlb7bfvkFWM:Dxoajc_*x1-NXCY|UlvO8loOQI=:*lLe#l|t0mZ3BTizrjz!#cIKt`GJO4Zj@Sm)n};B%TBp1t0`THHh#=1P@2RxCf,7A-e+[3x-X|DZ~k+ny7LoXo=`NUwmN@BM[^C9m;hSJWIHDo%vtOGGYVrHm@%zO.udogU?x[Z`#QShFBR+@jx/.06,uuKcfPptUEvN*j3yxv@YN8,SD6k1;IW7Zgmbv3^qMN#jaifg:l}y5z%*MN#G|!lQ9VAw6R`T,_HW=7o3v~QA|`3R1qyDB`|?ON[x=Pu~g8(Q,s.VP(@5s1u#ScwK5Abfc%N;eKt|.kS%BoaQ0g0zPH~,DImZO*!_tMXjo,yO@N-T0^C#RgA;8j.BQ[vl~2i2bn1dMQt_/WsTiUfpbalJB*~2}T8__}bqD3/gi.+VTqBTkiKHvul%yTtqqUs|-Dr|TkWhqRVgZ~0KRuxeRG}hK@.#)d@eH1)/MFD}P|u)npF~ikMkpvo0tC=SKYBoJu?x2Mxb}a!79@mHY;S;[0gnma!7@8JifN=P/gLjuDg,rYj0%ur3/iOIvwu[/%qe!(V`B)I@(7*|,q@@.EcOyWZ-!tq)GKBvF~ZU#G8*Z.1an|1Hk#~);cCdT#QnIyr9SqkP=G|kFv!;eA%sjDF(-GYX!2EGZafLvjrcw1,WVWxz)w^F;13-He,FS*r_[}6O@QP.G8qVls9tm+7#w!yMZ=.xiz7;2VG!*AIG3}^LAaROK@h(X?`KKz/JCX)hi8oIaIPE)[gFIybP`F@WDCEk3?L3Q`J/[,Y6T5Pt~=kzZz2zCUDUjT)lwJ`wFM@KeufngG,HKE^(Zo++Kjmh2xc^BC?;qogu?lTBOD`SWO/NmWNg:Mk22F`6k8O6klXa}sl,eNAD.bZcdS)sf5yzQaZX1GwmQPFuKZGkahLp%_RMYaMvWU}IK}%xdp}Jz|3|*!_3nRGM!H2OZTNrqv!l,ucc0:;7AG^01~ZN!IeL#A=`GuAN_YsEm3,XZN2XwB28|foA6Y}P4SQj_=2sTuBa*aF!zwc(4-#!Zv8J:WyNSE7`lgIvY8tDZw5T/STaM:PG/Rfu7[JZ4Z=nxc=XI_)2%xPvWD*Gt,Ghi`-yhI^_wU|^;y6o%*,UIl.#+o[9?`j86BN03LuF_TCx[i=EIa|oY149c+MVI0ida6?x.u:J46ew+Oai2Y0~E[WPi62P8.6tfkOe(LmV%mJp2~D#UK3B~dw5iR^^ZR;z`C6}g-zuwF0NBWg2w97#T}14s@1G8gMJ)l26%z644KyaybKa}V9UBS,AeeqX2eNpNzM`:@7^6Aj7juwTarg6O^BGzrnRhTg|tmK`j1|j^wwQwasz3nxM__U!*nW*7hGJv2CSlEK`9.!A9F~i7#nSIO|dyl??%Yu3f}O92?Lr1G#y/%Cb[GAm4c(x%|lG;H[4Ix0(PDm9T~v~g~zrnf(y#-!3sf%Xdrn80[vFGp^Z4)_A.?0Pcxg0Ruqd96+SvjiWnlRj|^B`GkPWsAru%nC}qhSY!qqu4q+L2hP?^RIE[S2Ye+nigtDYrSzJtV4XG5R8jeycN-,)uN=lrFWrT!`?Ty?Os=:wl+b1!i:4Ad#%^ReW[68[.kvzi);POQ!Xet?0+cDyeaWV;a3q)YsDthwH)yZ2_@(EW.:BcvRZ8ZYf1U#}ZV,@FppJu%US_4!K.yd/3fYJ?2K*EDX:XSOipe*Ijno:IF@V.iR4CKT;YA`#7q|~DvJ*TRFnkXqsX[len8+;XiwqX:qD5T@zA^k%F,;jZ/PM1Kdbdn_%3it=~Vo0VYl2*DdooN+zKvj|q0JDL@x?dr,W7%*GcaTiCg7h#2`HDa66X*^~F7%QNh=Id3rA?Pt6uyw#LhH9BJ#|~Mq9?BX`p9*KMxZEt6e|KGG0Gd6h|:7@*no*3sFDaMp~DGIl#K/4GD1rNKyw^U6,DBx0Zj=/-?l!OAnHv;get^plnDPAC@;Sa,nlO65?dij83voAAa=X7,uX+Iyc^459Ylts0hO@^1q`sET7yogQo-QE7^@jcj6AEIIO:5IX#:Z@i:T/1vR}laqdf.i@-dS}f~X[?co_jeMGJ-nuVFU62I:H-Y)Zx4Jy;I}JrA@;1Md%W1WC!EpmnCb:OdR@f+ptE0c0@WOZ%xQ52MlIQN++yvcO/#CuCtc_MXe%=bs5|v9y@s?zSWxW-u.:jpi9knN*_~eLR=icY.ge/`+hGv`)TGQ#`rN9FcTTR}BRPV?gT[MFkBMdi`PfAyR+}F@X}F!Jlv#WhPOgz2;:fi~X_o9}N_UluRuI@!SZfq.m_kIjRl(!1X|cvnx|R:wxP)=WtUWh54t1b9;csFnWXUiK8~Aj7BOdp(^~#j4QiYC%St.k2/E(2?Pjb@!t3k5W0M}@r8z[RWudrs|R2|j4y9mcCaN-VjDg~,.muB/^y/O,sOSBbi#E2xH(6Z^O5b9g)z0Pb8cckJyvP!?[4k|%/vetUfwPOh%`caU@27o6phAcm:EXjK-K}Z?f~R^_``Oa`z_;zBj/H`U@P.9zm)FOIwoQK!wMkwkl7Yrkopk5,y-5GA3uo?,0jCr;dUU(WhM67;bvK,GfeqI[-A%%xY+cTCMc)6EzA^:k:ghzDjxMrKC|TkPcf(nk^q#XJiVY1ne04yhonsZuiN2;/}w`TxKc@Iiorp+KxpbUK+2^IiVXz-lFG`AtphM2[:iEp81R9FZX1vwh=%3NK-d_n?gJDKB7|@U%za)jj|z0vg#~s2N@hNyaN^4Gf=C-*g33,J%AsrkB(^_uU-HHLF`est@0~YUjcPzQ?;.4,TuJ4,P_m|aC#--tXczR(nKxfo[iP4W8s`_nUsb6b4MGq160s!:/p/T(/_VcnwY|pMZb`O+g!j5`N!D4i#m|?)mM54H,+3bwRY6e[6;dkw8@d?LRX(l-rPdktgR?HBZ,4GK1|L[!q^h*6XtZ*q3:nTTho,(Jx?qXZr=H1EpIa}_a}FE2W=V9K,VgiY%VwMA.EB#wPY%/cd(2[x5*xb[7NW=;^1l:P5Zxa,L84%!5G;u[r7p|ns-I9clXRj=!l=O8bRhZ!4hlS9V.Z}!R!~Gll2kN|5QPjw_r`?Ql8T_ADOw5xxlBk?LPRA4NHkPTp/Cjxp-ljhAO,l4D,EqCH9-UcLZzt;VMq-`IE%~ISeT6PNP|Zz2vuk#dvoVidmmCD.R-mROHC8ey=*pAXr(lB85!ft,DQX.c_J6x^F3f7_S,Hz7^Rs3H^n|`#)CIt!mEn!%OQmWxe6jCEb|yFaWqgeG,d7i/gWx/A%/`K0qFL)8}F,FiV;PGh5mi6KcU~m:7(G|Pr9aaQn63|skNyu649EayDN04(c*z!d3GjAo*HX?E9*Unue6a`Vm5%ni3m}[cB?:1X#Wd!zy,IbW/6H7-ohN,K?@~3NIjkM)2C~YftBM:0rjQ*VRZ*3V2y/v5*[o%CAd}wnteG0-859N.O|;,uql!SYWUD[H,a39vu,i%+|@Z_+n_2NLcW4XVhjO6E_[1K6gp_Bs3kx?q8J1.Oq+ab9D.z-%T@O:)WlL`X(3EOvpPnB_Hr[n?vdz6nl-RGMjBA0m`X-~s)8AWVx+2opn:AFl`52iSpp~`28t4tih`=CiCSW0hDjEvq-Y`}Ac,fVng.}fC7[lJh,U#0A`+Pi3K|K9iGm/)BPfwXAuPnnGeiSYkrV|KQ,R%ojI,8`Ww`CpthmfgN*2HAXxBlpp|VIkBifN%=E4zei?G-Tra7_KC?8UzbD=n`yjRh~ffAHna0aRvC[X:9asxve*/1/+W/xT+,2qR*HJf%86r(IeO(BUixgr}1^}L2OV5,lm7*Nzu5eAYIAzG!JVMl~;Xib?2#Kwz-D|*qxVQ5CmhSPh=zupkeLw}xYN9}vz3~R:eA-4h4R,~uL0`gXJ/Hf8gTRJj~Y+(oh(*.KbC%*Uj^=)9A,Bl9}xRy#eaD!(NH9:vPV;5Ua/gGb*(CTUpvC5O2/`[}}G8L,e2AG+-gVx}^OQFGa1~_MvT1TqgHOD||F^xH:nKspRgJ6T2?(^O_%@|FCVO?os37J)}0yMuSf-pGw,;Yff1`SP`*^za|azt#}!JzRGAAt`lJMSFk#1t~D9E_?|N:|ASsnH4qon/BQ!fP}POWh0Dgp7h5OQnQ,ZxEsYZ,67J/SL1q62_![)`l1j69g/Q1t.^_Pb[^ZVB#?YFf/5x9~AilU_=QL5*Z;zk1q7(O`uNL9JyJys,e9G^Hp!73*0YyeqJR`)ma^}1SiYu!r8=TX0Z2Hkz,5E=+SbdbyuA0Z70x1HgI%XqkWQ=deE!4N*SMDw@xRrH_tBt:v|/t_tOR*b~Dk=-|V55J/IPp1pV*B_ZJ1*7fPTq6dQEp;K9Qk`.[GvI2z`Hl#0Pd3Umqz9l73/DN-m1FnLkgeo`0wr=0T:Ab:QoKH7[!9Ru#pxf(#H=Zt:~0HrD+XedyQxs*23!9PRABLq?d/X!KT;!=7ZaSqWG:PRn84x~8Fh%lN77KAZ0y-0z`P~!kJG-p@*yxcWoWwc@nO-EMd/7Gj7%)I6bVoqZa9FA4S%t1Sx:i|0BP[YP@4jT:lxsDv9nm9qikmR~rSc(`Tf~u0Lsl|p?V3KA685/9,B!rnI3S(O5Imx6=Xf}*Ra14RLAUTYiJR}x4Be;+UQ3G)77o^y!LzZ+VfFh-/vZFvYLdG:v7Izc8hZI^63Q+=pDS}p(g,f.ojcKP:q9BSP7KVa=BBh`jpa_5pVx:y-iii*jNEm5IshIhv/y(8;3M~7O#d)_O-yXP:uJs.![ySRk4FT?#5,wK%hf18NNRol4n:L25w[iP#2`SbXl;}nQBp|?,EdeTNldg~8@)SAX1~|`0WLx,.@.Ll/QF|;!%By/M`+guxOsE_Rp@4M=h/2^KHX..7fHT1!!-zd1CiyAc)gkbJs!68.g9H_jaIyG|tJ?@CqbOz|5CYK24*I5,xOWghz%Bs!Qlaz;Fc*W}77/CP2_5DI`,Lg7LzPJW=ssH5!L%`[7)C=[D-XRh@l4!HcXsOhVw}bd.SYGN^uO,*xW958Tzr)3jv=li-3Md@sHr4~/9u}6:;fP6T27z}riw}f*3x39`ee@7sM})66IBL}_U!VYsM#7,uQCDpBzQqY!L1K15=rJY,un.*k|C~o`?JHDMIlf_U,WK=IfXsKFdMVrC-I1MJRg-foP_i90Q1SMfRc(4+QZgJwMbq7!YLwJ3J[El8ROaFObgDr`Pw%zAS%8M2[^@@3`T*85f!i)2DL;LF;z4SL1u=Et+N@#(=e1e3T,e2GU6~`#X*S3HBPf+(hy=hHb.k%:E^y`HUOlzXrRDg!Hjgm2/@%Ahlv^[(Fia_4pbq3,UU9IbP=J9bnrOwm?:=rmN6P7ij9*(e#71R/e-[d(qEigJ=bs2,E:Cdn[G|EYa|jW5`=glO?9.[k7zr=2q_*aN:-R[;4/-LB0~T+GN-~NpmaVjqw-VYT1sO+s7,nLnP~Zu7|6n6Y5ygIC`dzW;UDOe-/Y7@Qat.5*R)XLAH0!M|0n(+Qc}![F)C9_O;JH8RUtqX5m09a0%Dbk2!@p+rhr-)A.iEd5g.Z1i5P:f9#(_tdygl-,vp89Ov6F}a0|mWQDC.ID#9#8br^*TA9B!HBC-qEe;#PqBsdu/-v/wKKiGVnXo5nQ.RC+m7GwaVh@GfFp+l#+gpv?qf1Lj6rp8nE7A|Ji)yEAW+*ruO+nY)_%`C1u-q8hhb=ocnDk5PkXE0^Pswn1q;8Nt.(xk;Q6hRF`LXJ2OP*FhWOUL@40QaBJ4yN,*c/XqBMI;0~A~by._K.wvaomhc5c|FZ2pf=:O%,JM1MpG/[U/cDzcy3S1)/G,`_H@jmjY(gPWbTuX}U}h1rJDdANbWV[`5WSn??;KuvX22lM*@v+i3|aIA2HRhD1(B),}n*Gc7PtO(hWlOwCg;P.|Qe6eSD.u?-9m!i3OIxd+i_R8r}hpXhHAL.8BmVed5nR4AiSu+|oyh};6gCg[xyid)YFBod+`NSTqHupbD}Kt)2w%+A*!-[VopOtDN9Ng+befgR*@5kxg?X(JnVgIusg!6YzH5u-8rqX[@%M++nbR7?~EKET1E0uh!dU`k2U.GNi!UAsayG.azq(n2UF=m+z_3jBZH?B1OL+`KI/gG5QROZP!W!P68;rVZ8hHqece_o9yTtIgP:p^2bqprEDcg).(A52Uz-r3v#Mk-,}kl23QL^?.rX4(veRy^/ZX7.OU29i5^)!~[3cu_S)qziVAU)iw~C2=:6QA^}k.NLRzY;DMDQC=g:qTk[rcK@n9.p;Jr[d(`al3?z~gZ+IPG6Wo7qxZ7d#h_uxJ6vi[U,w)j5Pt}`q5@6+(L(yakLM,N/Kq^@9L%7*qiBql5qJ1xkM|Bk1sVHhXDD@4_(Xkc;Spk^s4Tqy?u6igLnlIyl-p};WQczSuOIE~2E`^|w(,G:XS(IS+!Ny3NiXnmlhG|qGB9u+C2Gkfpq,Ji=F^r5)EW,K}0ZCjmV:l[.utZQB@Y;u?56hsxc7~;}=*H,4MN~t}3Jg2Od04kl2c/c%3CO?.7A7GvuGj:Ma+NkR5wMYqXoxbi2P88Qb0tCNy%j%Ipo5+qfcVCAfp@n@:?Axw[3Ga_*Cc!r,Oy1?Wp:)6#Y}jJ2?GWuh9uV~7.#zm5|b~Dl_i5l8d*X`HMy|/**s5k(c1^?Mh|!O!Tb;@7=cKnSQ;J09_i:uA*?:Lsp@RWW:XfjQa?Q6[=xl2kq=NEyAIO!(Ll_U5L8H0pGE;Lz3/x6YQ;LLDBc1K:sHxhLl.uA2jQAPe4+7aWGJNwBrEd,G[D1|7BNvtz#/i,,FI}+6UfO=wERzX:?mG_!rrLg.9G`eUf[8rbWk}bL1lW-i}q3E)~04mB8n=dj3|r}F*W`uZe;sG0eWB!B44l_N`IIh_K;IsZL(BWTB;H!gykOe::YC%%z`_WKWJD-VQ)R+k|.l=9;hVtfh;H61NT(?)SQMjCI}94l-z(aV/W3zIpJ5|[+bwd`bb8Qn4xG;i~[PHlH5oh/pPMphn?;.W3ClzSHSw?`lq!0xh@@qB.dLSA_-|Mxl#[}=,2b8n/2j}XTv9qF3|9`xH8tP3~Y4`A`ysCeCa1z=Q-,UfEji40(q-BNouq}ear+S5TVu*VL8wht?3RsI}8oS?x5^0B^i-)`#Gz);2`_@_xrnB+`PQG6Y/Xz4RPvt:svBVk(2a(:Cq)UEF?JD8g5pxE},Mgqp+`K8CXWKgkuM)Zm2efGg,`MvutF_sLUjxfq:!n92Qh9m6WBd3zpP!(bLk4l/5lve}Ysz9LS0KMo|-lIurv*fQhm.UZOEL/M52LL4#8ui%~=hjW`CvkZw4P3UBIAO|IU:pLI;E8%i*T@DiJtoM.hBpN7.FF-T?Okx6+iP}3)n#RZ3:Ck,/zgB/_wKV,KD^5JPC!(k*A3?1Mey2;5YkKryJ3D,ze8hd*x^Om/[qcOZq)m?%A9ST.MY3p!CdWjl+lQFGr%FOWRGJI*aY!L_aB=E1KguVZbZpyVP_U!|z2fbA/J.%Ba6_5a?foZBlhyY1hAFTaP;7CD;*xv7qJc}=q2la#s0L6?DB8I/3Hzpn)t%4?sy6#USnXG}:AvWZrv[wBZJc7pO()7%Gt8X)=iy;^g7,ilWqX66%!HSyn7jmQpc68;W=DF=QQN)H=vH.*2y/pxY`wx9X4!--wCI.+Gb6U9Lk/kThO_X5?3A7arr+:5B1Y(Z@gfc}FwShDg^e3UYuBP0Q[tVpchBcP}(ozm5[MTM=z)j#UdGp[pIE6m~oMv_n-t,?4A_Wv/kZ:%fH:KT%UO?m5)^g8K4JIgvm^WslN7aC^L@J:cmTB4@yJQTkfz*m@zyy1U3X38FVc*A+X19ZxmCF,j,=QU;lZ4,Qv8EO`n=J2M`O+/,he#z6w5SL`AO(X8DOHKU-iDnf.m(gr(8G5gVSefh=5m4GY9/%yT69G^N3J+L_myLF^|T[=[EvS+^*qSIO,Kaf*=^:yB!TV[Al.r|42}@.bUI,.IR!?x3sUZ+,+ZTC3|UT5O%LNF9y8O^+3mYeS|G7Vl|EQYA!bfH9cM!Q`se.TT@?n0@#)bt+:J!?+jR-LFwmaYl/@pdJ#%z2aUmo+0-z~h=TF,sNd=NcbLBZX(ZmUWn8i;nL).D+m:}+QAfmZJ6f_b|HBAR5#:3MO84+QwN?.k:|29oShmXfDlH%i`Vio:[;T`tA;[V3-M%Sp;nQRSJ,Z_wZ*7H9f0rFa*r2}K?;f^0^iZD.sv8jt}A@YGVl!5|Ko,X2y5g|-T_Cbk?rf%?tT7dUPLi6Zu2b)O:QZxY*=_+W51Gx+yn?z7SrOixK1V9xGP!x}QB@r@EdV%e(aQ*%50m1;Pv|!M4lwb[32#Z(-p2##22R6aM?kGLbM}lVY(4,T[=/4(=daLL#3h%~ewmJ^lWJ.URn-D~|Y;4q0OSZO5nbtA1YO,/+E~+/0%^9:4q=H?vTWf8ED^@gxIOijrpa~O[GqCM7inXMTvC=`#G!(,ek}(w/wH;jMiP55Bof;id)`}fPrZKkJfQ*`EN.F,x(oohi8Pi6jn8B#qBpOX=+;O4htsrd`i|#w?hf+fYHdhWUsLd2G(Gb(^*^(a?Yp8TAsVCL+dpIXR#4:;wOi)t^GgDO)5#})oLY,2a4O9m5hB:PrAx|}qSzAx9un53+bvi9?2toT;6z)Vihm3,~Iw+mw1.BpyfX)6sA6OhewGZ^C;COtTa(OT?:=6z3B}G^mL+k#};A+wR.LNK7jS~iq6r~~a-EbWvO,8kK:J_NPQXGhN0(JAyevqm6yRhliL?R[*Kp6y-e?RmGpY,KCA8367.01nIs)|-5Q9Ya9rP4tJW5rkj2zf*(f}SK;1gLvIB6tstBhXc(@wuZ*qQ)aa3V@6SJ~Rq:HAolm%bMOem!g)TM.N.gC:~djK~,sZOZ+F)Z20)8dY=z*KjVW?8fRK5Kd3W9Cuu73`}f#uSO.5x`7ttHR8Q0.WSdLC,!7qLK%%Jw=H3ndlfA9EZm@+(2BmKjlUN76?C=L39nP8J!}cFzG?LPU5j+bwjSgN@6-h-v)GK)S/c%H_i-@PKJj_*9MGOjD=g}33,J60Ed`.Ey9~hIcvV6d;IE+K5B-nO0^8DkD`?`A!EI}}N6kF@7vs@mzeRkWJ2IVRwCIcW+3[gnyRf}5Bo(grvPsXJ^5JV_Y`%0nn0Q4d30YLK9Gtw*?C/OSb=mt-|xk}U}+%cbE@9!-8KJ`RaO*-CFWo[kEW^|Kjj0P=HNe2X,FO3[EF.T_tTnm!nsk?XOb8Hxff~c,/nATb1k.IJMNrMK}a@)Izd3EUivMOS6)~B!AA,JiuRXoW@P)RPrOF:;H[OPmpQur|C46)M;s^wp5y(0n=NDB}rA=xBM40u+?y9K:Eq[RE98*b:.7g#8/3FBL_yP6P-u-?udbU@mTuxyZp.SWbQxn/!%noM|X%=/p+qPmT1fvX;m0^RDW3|pJ1nu)8Y-l^7naTq}Rpar21*)0R5X=npLI4VRB*#Me6z`9n1F9ftvEfoh8h^.x}yc6BH^k?4G7787rv_OPGTEPO4G!*eu/;/4y4VfcJi:Mv#U=aufD/~t%!Boo_kYOx/n!vhfK#3F[AebUJRP.i;uK;-nDnzP;L)AqlO:-7(6fi7gSI^+gD![IaQn3s`kF@o},fTJlC*QwEc[OY;C=eu%Scg9PycEJGmJO`7af4s4zO_S8N7?/`L3-?m[l`@yP3NYtTJo`h=@b+.O2HpkbbuTT417C#WRM1c=%6X(:,[NK:LWwV1CjC)?1/zpZ!rgmS@U1+iP1;~+N/VJfgq^.Dh8xzp.0mwsfL1SDPV+%g,kycDG7#xAr[i-4qR/KQk116(iXrxmE?s7A;eHjP*I~T1(KODP;O}CU=YNkJ^dgAhUo1?JCy~|K%=KhtV#+}kn1p1QBqP=k^xM}m[:e=;^[7UiIimmP~(5u033LkHBBW%jF3_RfPZP)J/W}y,srg*AR#%gtJ7PL8j?}x/Q+g1emff^nkUN7YhYrTDIBy[@~lPz;YSbWYZz,_3JlRWmx(*LK.gA1KhKYT|7E?1.sbgR7:Exj?(!8?0HW}uI8aIS*8@~wR|;^vn~@ww2t?.Kgb-).Fpg;rHZ=MCJM+VR-=jYo09=#%^Z3(}sl[JcG5j^4qy#`5NkCi^ut?DY/iteaF1BU[Ms}G9Kc?MUnA6qpfQK50JMw,!#:o9`p-/79Xrf`4a*C`uB1tts;uF/fIY}5s0:sv;+B|7,-Qg)iaqRkEnnl;!_q+bxOxF_:T4:HCo#.mja}KxC#HkOxCWVLqP27esYF[outGhQcG,_aIA(U4O;pDJr_rFWjHSGzJWk#^~y1wFLNZ[6-oWy;_IX?:+C9yME#nkj5TR!PTmUQJp;^g5dsI5iHu;LlpwqT;4L*#9IS@tB[%w#WYe}kM%dNghN(92y9Sy;HkF%wC+002rV2tD^tG%[Xft,3vb8_qZF9BTWU.,z8vj,D(#SSAG0Q,:inO!=CCM4c^Pe[+UFvx(I11Z6n!m^YRdpAJ~1Hdk2dWs+ns@bmt4svD#/;!^RsWbNc[acYNLYsBKNR1J=5dzlY:6N;gYla5fj/x7Vz(6A)!1Iqwz3@y[YK}@#Td6GN@A,A5HgIbfenVSwK=wz^HUukkmy3J;D3eqsWURCXyn)^=sgfhRmk*3czK|Pkh/l*Wwvolf/g9mgJZEAeb,nezmgw_IM5.gs0*zfC_A2!2BFFaR^%+BapEqAp?kz}Q:lo3jd5-1`m3Y0rFJ5v[!INLaeC,mE%z~tzV`Og.g-+?vC+:;FCjF/Ymn:IjYB)!do2;#%93~9L5Wr:1dM/[kJ?qo9VWKnmiI(qEAFX50V0eTt:EtV:)h!2!DAOcjjg;sRujW~7G-(sOrnlQR+N~vrNanF7C!NW.Y+QUJOm7t)A0SKTCC=nQm8`#8*Yi^hnW4XkSE;Y0(b)Ebx8|~Gzn-;k3%~;/7n%iRa)-2HipI3[(=K@CbDnz2:Y#tV-s11l*A,ur?cn1Z(dk!3PAr3e!:O9HWFk^i642o;S:,L0cskXpo?}`IN5Km*QkW8SS3Mmdoco8Ae%*7BTX[?@nu:aN|5k@,+ZR02hL;8W!Jo6!5_Eu?8K:!|OLo6#C)STC68m5DlJsM@H+vce[cekPaLpF?mjf)eAT@jwU^zpfyS`#xjWQ7.K5(Wt1_9JQupOrnB,(:3zNUbRca};VXywR}/q*YHAD.Tpos#PskjWvzeFwRXhJFu@VR/S2_%uHw,fw-P%cp,K8Tp+Qbx*rOp5YoSF`rpW[v@b*hK0!n7Jz/y0EjIM|f%i`5r^,v8R|C3}`MqAxqHLVrpC`3H(l,1^4-TH3Zbn;sR;CUVQE-/VO76^JyY=f8MAmWXTs6q;/No7YoEvdv84Qh}!:J_9[tUb*kr%x4lVe!M:Pqr4MSSl2)L4-*lgEd4I|LwNu1ToH?X56WhMH(NJW!26/q/WIfDmsS`D31ruLrBh:rjYUCmm?aOq@|?QWb(Akb:OL0E27qx%U}b7HF3!pTHvFL3Gjlw3yvFTnai?G|[Kte_oPsUl%y9*7LpYc9z|8Nt}UEBuFYCC8+[l=N34_ZklN:#I~8_7_iM/,5CSHfXZQAB/RPI:r)IuWcZKOXqT/SFDX9k)PbbpW?_[_/br=S8z%[+PKkf,Ygx[pvemHbQrob.#CJfZ%R-y:GJz~(0qP!HKOpYmt0p^7t@be0G!#/g%NvHdsgBn-B)#F=^L#WE8=puRq7|e*MwJrHrvNVx#*^=[4OzM?h2qtI8tNjNRaG=ZKutf-S/qD*eO%axC^1iXg,e8IgR%Q!79gQ0DMV[cFb0BC7##rw==eydB#ujoMm2~IIyDB`u?emt^[i--gtqAB6q5Zs:3L38(*c0vqJmj@/TQ0koPaHX(v,@+6_s|Xf/(aebB9IcUr/YCyn2!01ghgnz#;3qdxvMsA9i_6rp=h?L:~6eo45+7;7C:Z!HD~4jB33xjldf;XNG~WT8--l?Hg%%wunCCQ2HJ8QJLG+6I9s[5uoI7al0^5z.eil_#Bc*_F[[OSwhtUhhZK;p.~RCaH7%r`%GlCsmiUv*cZ;S|D3L6X[3jXjyOY9N+Lr_JA*dlNn[5o/RD-23=S}QKs[/u,=AGnQg~q)xiMvffx+N1rg)rKC2A5HT1dm%oUG~P%VCdQexneSGAJSrG}x^;#:z42_hGJ`JieosO,p@i^(+LwVvEwh;OKOk8YP;:Lw|2W,Y;Q9mN6s%u%r|UVyGepfg)BQ1K}Mx7z2+T[*am=J!O;l8uB@cZg3MShI}%|Z?b,i3Ut/t8#XB/WEn?)8/Rn5OCV-%GLW`e_0;qM,i610^gdxzOc(v89b.x,h++w#l7P@tGE4,u5M[xc5J6=yN.N~ro%^%h83sd-0}E`RKCSh?,IG^`T`v?|2l42nlD%xF_I%}/9e3X8YF*FB!n1/0Dhz-:AcJ_nfzuoOG6b8@84w;O2M!V+d6FCAi!Te:72[I[yB-CMW`O%2VU?S=0MM!@?UXNaT=qnI_txH[kK3UL2/f[cW+aqGpel+%B@,K=f[5A[0#K*.YKYk~L@Ovm.EyFxjctE^U[Ui,DW=h+q9i@YTHB4(m|cz?@`xjtDI=kayk_JYV,f)!WG6|KsfZ5oj.4^YE^8846hlMFW2Iq6s|v-8V=QDDmJOED%Ia~([M}uuu@uCR)x;wLz-[xPDQ5/Ok!cI|K7hbE*FC_9`(k)B%?2ZqKn*,SVO)`-#vNON0B,lGXknC;Fb(RgJc6rDLiM0c1`8n+3kg?7Ow[Ic-ue[F#OQ!/@c?ath[a}`L[|dS8}(agf71Y^k0RHZj#3Q|58fkNGg=#LQ/TM+mp.XO?+s%z@k:~LgKrsGRCyqLlD!Q3o8@0ABR3h0:)JXl8QQ?u)S@+1=jYFF^vR^OSciGw43H:?@Ssd^V[@7ODc%y![IVn.!V2k7%%I8KA4dc_fe_@O2aNVeG=W7RL@Po[osvBeyO.TZ):Gd6NT_PZy-O//9Z3u[O[vE_jf|:@=n*2O5^+zjz@*9GUtNbb[xgwvBPXuhA8%4gq=7UyQnb1^S8H}_2a@I*sUzDkwws%n-EUi424r#KAzn61NaYB!*n.:r377X:K;THosWMXqY+#ZkAn|*68ylRTAo?SMH4+qJ^bEC7*GHxMY9%2?y|xPvP%,TQ^=;KQ/P-5wLFuF5UMQMcEDsc@HII~yo.M;/fvnmKR.cEg.)4@HP6-G!^qOIgMyUBz;yhkc*YQ7^unu?=:lQAJNI5NgW6y9mi8(vJ;zP(E;XN!^k}`Z9-o1?}un%:O)ZFfucoSa:xHnIr`Ts=xzDn#t9.:^Q@=r!WW7Jtd(?UTcgJdt%K*QnTB8fRI,jiz,/m.wZ,GZb5Lde#+`fq)h:#zbWCR%2Q:_JJY=@L?f3T8u4v80:UBxh/FGcOA#GGb^rkeU#sVg@By6vKl^Bv@vZq,n^/35h2OM,j-k!nAjj!SS51?m-S~-3H9V-k5qbI~[5yrA?~_A+QQsM1(=r,i}unSkMHK1ME0rZP`p4P1t^KX%RpLCIKVU*D~xygrFG79LzBGyOR2fz*i~@bi^e}+c[;r7iUn5[tx`=,pNz(OCDhW_|hscZF~Dl%xL36o)T2O!|eSrU_~oNhZx#JVjsr,q%f}S9DxMZj}mfeL#a1C*B9U3@2+:}c;3KdP8Ee`[WIxIq`cTI[:Gg~Y;ARR,qInMWK|SmhCk1p;4p:jn,fo^ZYG/hT0?vqf-y*L(@fmtXE=dIBj+Y9f~`|X95*e#O4`ml@0T//w9TS!)?8+.HPpMVC6:M@/QIovvMlg+Jh`p6BEuNoWgV/s%5zGlcao8^g(~AqBx7u0owg-4#7#H7%;YK5,em++6R6RE6SalpqLio:gX:!8u7*z`2aY2cS6NuvBbm(co+jL6ZbbeWFSQN%l/2.T_(#8?rn5^u+3VE~GssbU?|B*Tu#0zdIh4NOT-[@[J}K+CuXe5Zn?7%ZndzQ)38p/YcjI)!-b1,vK#^0N7bbEqYHeoqv.r9awE,g)D:W=S)G@T.ZEHJNvNN)jnz`FD88Y(mn*%lx8rG.dkir^hGl9a:4DTvTQr:?wb1g9;`mfu=;vyC2qtK(BjAE+Zv/+MA.B9b1Q1*IWE-f0`y:5E;kK11_S:(D49I(`/Kq5dJ3%y(bNwPGC6.:Ij+V1uOq)G/[1}tc33cCaj2+r^jpm52`a,`vWtE,kVNS3sdATe_y^LoAOHf-ivoMJ.!o.q8KaO,*k0gyBW@3gaqq!UR7m@@/T*gtXc%5o5owe~NMz530K@%pE0r6k0lhTKyZo%OYAhZOU-6!?/`*qRe4MBvRi+`3YMN=6IW2bM7d18dtt@Ezu?O)9ol(xI3nJERh)BGzLPNtg=tHIsYhMe7H8#!.5t-0v^GhpXuec|CL2u8e1[o_t!!!)49x#;-9nHc-5##l*WqVuo/4EF2s|:Zc.nc/tNBl0a[^Me?`s^EbXjsc:7sr3nO,X}~5Ju62?RMkH}_WSN_l9s6;%xyZ#0K-bVw7=U4JDlKYredriF?~rSUI(TcvtH5i%T?1UY=S[DML4vVc4`heH8nSUxLB|-@,X*?QZk=,2Tt[zX:6v}`=hQ|sp8OF.TUR[t`n[?@gI#Yx^P9zJ[Kq.Tz)yfK73lR2qfqu5Uw52?uW1z!OauYwV+PNDk7p^jEHt*l%)*[0)KJ[G2Gd|*8n|0/k~%KL4ILd!moW?z5z12m!tPo,IVPCLqX%!aPSd[g%BZP(Qhh[C5PKOI,,%Ie=~:PwsJrl+h+7F308m7:M#*YoVg?uLIk=#XXx/sfWTEM=N#=Du-~4-QdZaM*:#I:,n[#_=01ne7!creft?*nr_|FI*-lzhEiYO2and;Aj3Ddhlp3s?LObQ0T(a|O!4.dxF6CL=5W#`=Lhr@EF_zVaGA^=E;9lDz^`q%Er8X~HSr+Cu.LXZNIlt9urQTkd*N9,g6!Zip;phZ[*[0!bt08,g/Uq1~rgdlqK^1g27E.)UIKpc`FX;=2fgEWF8MNBo7jlsgiS_2wzL^d=kv:t!_Q,mPhK;@=biiE+6lnes.?TF?}EYv#o%=fNgs`J0UKZ2Ov^6MrB-8Y3W)b8K5:[#JCuQSGDC/lkHd[!8pOFP^fK*o,}G1xv#^^UA/uzZm=wUC5:n8x:!W=-DSalD-5c^!u#oH*uQa|WTtKxhS[R#ldPayuRc@t+F,@H_n#:~`s:kQpEaB!^GkRc(Ne+T(:gCyQx*u-#-8TR}Q[6?dWm01t7z19Q-[L`C#e002;e5hOmB[N9xt34m:HQ!/BC0yZV:oIT/=0B%N8o,V`Tk_`b~:hcBbSrCDRBuIo559T:8)a}}xoFy#PP0E^!Oma=WM6?z~kn~Zb9E*Vm5HyA)!u?6:`7cm7rnNAtLeh1XjqcKn3A4nUl+5.vi@5YcJBAJKj8H=b2oR)^Qj*aUlu}Z1XjULsGU;g|%LkG`z#0!|FQQE)0W[nf3se,GRMASq4I!~s(,;rxh8IA.OE*l6QNRxcJZqmPmY.V|:)AQ5Kt/=lEEubvI3vNwY/8T@3=Kf8=FmE#ie_A2zX6N_hk(u`3})Ju+qc_ADO7kQr+[kkL%I4LG=^(Zi[F/T!)X[XjYv*rIP=j/Z4.KsX+|o}DU8-m3!oe?dXo;CoaYZ84[n@_tS/a/WMu_XqXQBIazn:no-drAjn^D#8r3?fMjnlZ2.;ywVZALS%xaQ5!PHd`P+c5|:jHd!f-a7pEmuh#OQh0~7?!D+=E7OxhZBr3xx}u19s2|.5y@~;As85@m,MRTnE8Z/6E0[KA1u?D9AF0kG76ABZbv_j=:TdfmItJjI-7STY`@Hc@j%PF3}2b(_Ak@[zOR6ePhrYLhX8,ql0=4/EN(X:hf!Rh,r1[XJ*W~OG!)p~=1K6*U2}-D6`)LkAeyIkq:4Zj;ELKJs7N4@U_d:1d_%M4)C;P#?~fjE,YmL;12.aeX2)EWjU:%:5()i};6M_Nrz;ffsfbBBTnCrk_vGpy5E@SeCBhB-+[Ru3deQmJ?=5(MdQCNs6xU^.8(uQhM:u@j?X8/txKLQ7PZQ1V@#)vRETJM:kUoqtA*=Y90)om2QPw1YETBNNqaUrN:RP^D=8Hs!BT93!4cm(i(aD;8ZzLl**_@M+oFh6,HVxeP%Bl)RHmOczx!7Eq^CV=-vtn#d3^v(TMRn#3/pB6_yz|(lW)7Y;Gd#6Nug%/F,z736p3)?EiLu:zA`UJL#irR7*C24lA6RN/gh~j;Aqb-/6sScpRCjTBa10kB`;Cj3b6q(;v(1FGQkY+-Xk[_jZ9pD0TUAag,.rD-Mk[IyG:QA9Z-*k,kGpMx(OuZKS;r*lBLKOK^:.snfkuj+/dw9F8h7DT;cB!CDp09xsEU}ZFst[32Pu@l1@~tOe9Sz803D:k5I^C}D(MD9**=r~0xL)rLb6|=4^bac?coH-BqW3YkzcKV-0?pyt8c?:1pL8+/iv+05G@(1G_(*zUlZgUm:yQFTXoEHNjEvkc:za}At.I/Vn8SYh?1/i3PzHlxs5D:MFB(vj3u%J7:8C0D-p[stO_6Gcn8PiVwtJTK@:N}1tUZQ44`GN01Gd?_#U4WJ)T~mAG+_VBZ/~mje7|tT%#)?_0A!@0gCwn)6?WAS?z)+`VkQOusmPv0+5A(J/)L:`Kgjbppg=YWQ2s7V5A?afNLQ4N[G4)sH5ny70Gxl)UbueXr}ewvVka!g2W/p+U-Pl4-`)l:,qGwNc^h=Jlz%4ktAdwhM,A/mTDgVeR}huZ!jSn6qloW[;Nc15YiG|2ewa}0|z..K1jR;#ZmR2b)+w`;E!@Y7)zK67+pXy1l)@s0PsAZh#/4=l@aOjP?G?91@Ar#LG9f4R-TY61;l%Yfd}:NNq=.JOKi|IKC5SenY|GN.|~)SkI7dh(0_n7aa2o9wuGWJh#;yo0BH[rYMBY`^`aZs*c0O,BV=L~5,+1*V:E724v^ZT;[7nKjl^FAyR|dq#u1OkC37XLEw!4?mI0+:rY0e#h?)|D|9(!Hc?9FxCloy|*X,2M3V0up:UMo*1UBAe1bGvLU:npL:OoBN;g@lT+NZk?!zdCmF~wHWMw+9:J45#:h!-LLtWcTz3oIGb4;B)C9[JJ#NdfxaW!#2C9ti`Ab0nfw(XEs-q@i@_2!RZT:5jIk+;|SYeS2nN!YVN3aH|%rhP6?UiS-A}3Dj#}C?bAQ!ZMt!R/maL1mNm0L:nLB1H,@)f%8m3RVi1yz;J1a?4*smO,@~wTY=7#)V:fs?C#~+WZ2hT1m:_7Wxe}QPhxS5v;=Z#huP.9`#tvkIHRoPaeN#lLdVog0,HSpV~(5kLtUQB+)O*L-b-yfJGO6(fX`D0^GF;Zr:`0QvWF/Onm=znkio-//Df0,iJv[[*bWmVGwr#ZXbQ~%!isw2|0.(TF,pX-l0SU8jrMlFL+f0ZuwE:_J)l`Ji[}oBA_b@6TyZI2a*gMnI5s~2V/jSF6alItBBfb9ijm4W28A*eRc#u4@M.QE_nL|Zc7*rzYq`Lx@ws;nT=?SgQDqTfX;jcW`O#r^s}.jn?fd-qBn-[jx8q(XAI)Prja?[Iu#8K/a}!l!_IpE|V6VV?)50CBYsah.Az(imB^Cy0Pre7#BpyPP6cJSbQWZ!LU3TPKOAt^^=WdoXfe(5rd3eK@B~Ne9b35Z+on,Og#q!O~4Ls}f`Cp9L4D-`FtELwE57_uoQp.YG;f((8JoI,n+}oSl-gM3HzF/`A^c/d61PzniRi:_zawNFd1TfHnq+qZV47+b1(qPw2X?!89Q/_IoQK806Xy1ZjIgWwAg9#9[bKk`;90#ozCw(r_bYUKLV@zy/2pnT+^kfLii6kc3-c?sw##^yR;1i=7DWe+-H9[^=wy=yNAmln119f76Z,(KK1vKu3Iy-8h,!6laaQ+D|E2lC!@Uj?0Er3AW%;=3GAT/t~D);?JQy9-|XUvI=W00}Gd!k0cuEC`/J3}WR@jO2tN1pSP5bWpY3;Hrw[Z*%aX=!L,0H[dg(9_IpO.bWsHyUio3Sk=~FZu1:h7,BjDn9PR-^owRyu!-%FK~hQK?W=pupL*yQh+Dj;yU?s198;I!azM@WJlI3[JVU@3.ER3H0h_lle!;W[JUjvP*Sk53PBP6sy5d*G(|N2M5Feo|HStq.uvc@)[?LDF*d7LjuQ(:RA3DWDkKTfc`=Cw)OY+fdNEOLOzK2|yVmb??1MH1PYfeuWOfko;,;TLM!EjZ!YGalo@d?D/jfG0.+g*YjR^@%!UhDTWphlj^KIQ#Ck~ju^*k9px31j}+1rhj5BTe23:M3?Q,[Hfg[7hpsKoV!hbdw_kaDOQ5~cd:0}x[XjgPzCkT)VWK7V-FH:nO)BPmKVRXVf%bEW3kxkJsTU8|c79[`w%l=XK2gG-a5c|cAoZV0vERY68.ph-3kLH[9`9Vi6^6pmDnsQfrXM=4zG*9/!4Fn_qmhLmLmXdp,Q2}tm4!|911O.*.w+@s)Q_k2t_7aN[T!jySCryjh,!|^Z-5reUT2m_xC--D0S.pX1tlUPX;abE^Pb8eC~2GcO6lZ81Zt`oqOudqmy|4aC589yEN@m^`a7K}tu3blD^6;XJb=~/j;tx(T.f_%MNC4,peMKYRTP`7s_I%Mh^O5E|d1/r)%EL0Uy6%la3NW~RWDz.t/y=z-kIEOmYY:uRx2k*b@..Eln-}wAk58eCIPC9[:4cdQS7;i!En@JRZd%q9!lf;1sKiEEi`W=5@cw)IRU=j@z.fqE8VG4zrhLF1},2Q!JJMG;4vv0S?H^Us-QPuQiY)YhO4caXs.+Y?USA2gBznyiD^LS`%y=Q#+zf+IK=j%P*pNhNvkL7jq:Mk,4^oVv`-}X_@%6!l1,.2HecHu#~qb:zk|2,H^:H6DRK?t/cR.DdUNc12;uuk0Ld}kw%jMeCsXh[jw9!}Lvp~(Ww[VvW-P^.YL(zbpBKL*6s%kezaZLcc%zYFVgiQZTgQQ+5}=tv!sHV`[|/,;jbs6|5!E[0#U_eihzTV9V[s26,=+RYeX;BZj#BZ;.ae,J)vz(@Q_4v`.##Yq=4D3O#WpF)8,l,30;NJ`.ijmfR/;dk4wh)/|r.6F+E,kn(x0n0c/E4uydJB=b8w[i*B=ZZq,`mn8X7a/X2YQTDxumIbX=.VK4SwCjittOYms*YJ!LKpki2C~:+2@0EG4F2uQEon8rkALC680K7a.;_72zuD`N?@:.2TAJIT.~0HA:EM++ZuBQuXQ[b=u`g5-PNp0aioxsCYiVIeY*ZM(d#E4(MejUFRPaYPUr0(Q.L0?lFq9=6D+UPm%_uz4s1,w6K~@;OI77%=cOAjCW~g1X^QAINJQ6300S52Uolp;98hN7s-~XJHUNRyvAM|F)hxlfu?fp%6`|p5`2s/^;=HD/xFL5HL0fGP=?D..X/_dA~5IL7x,TO_@bllfAFuI-P/0HyK(hv}ME9Wj;,p=)-B1fm9f5.u@j_fW:Y,Q,VZX2S.J*UpegvQVm?oLE,ts[m+RwPOYF^EQ@X0`*reLlyIoN~#!J}cMvrXc;}3(sf1:m`^o5RbtxFMhc[njelZD~2tzi0+KemGuPd_s-[Z?f~7(t/w@_;bD75z3shef5OjKeK:)+.(aHU+p%`!JizByR~(QHF7jUUrGqxtr9I#JwvWQ~(,vk;s?Qbm!5[wsK(2jJry2RoTBR@`:g`1@YidIK|H0,*cmLw:NT/)C8M8;E-~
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
