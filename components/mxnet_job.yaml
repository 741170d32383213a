# PIPELINE DEFINITION
# Name: mxnet-job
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
  comp-mxnet-job:
    executorLabel: exec-mxnet-job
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
    exec-mxnet-job:
      container:
        args:
        - '{{$}}'
        - MXJob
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
        - LRx4!F+o`-Q/}e(F?|8Ls^5TcFn|C5|NsC0|NsC0|6xqNzW4wD0000000020eQavq9PPcm+OGTWy?ooT*I0eqqNr3y3v2|G7h9Rtx/zRWY};tjU2|Z)wcb1eFIa/++ki2w!2*KwZzr2l_ntsJWYO+-6_ykdcEAAW0iZHy(^mnoj5biPEnqqWfa}}Q9=z%c5CCWe0001[Xahh608mJ_WB[,#pvV:fHi!dCZGpY^`|Z94b~Fko27*8U002[~6az+pVeC`8D_v@eCwsNku+v7HYiiIMTL711xm5ZZpgAd`n[Ie~C:2Z^P^tg``Tzg`4||W2cKT362)W0vXR7s@?X1OIc4s?n94_azdVP6)y@c)C@2nq5_rCkS*I![((;3ru-*S2O_r9L.a_;v}Z@s(b-S/68M+-Mwt8aqkIT^nDy8G_B`*+mBO}B~5?,=t|XOe/})j^;eU[Qs7dKa;v^^}mFp6%Gf[,^J*_c|wSlNPWeLd;uU;C*w/Cu6%CWp6[2cU_t3UWba/NT8r5%sgJ/fcJaOwf8[td%Kc-:Q.+npc-XV6f/CuhTFXrzWDf.@2|4k5wfdod,q[*lx^OgyuRN(tb5_;#v5;3bS?.Vqw1aj7d:u%wwpjquUo3wUH}C+*KHaH8@kWDdE?ev/5MS0rrlp=9!I/lU?aJ!4lA|Rj8?RnA1-2U8!Fh+z#gKFYD;ll=N=9~9!RGwHozM@Zb8h%5(yGcuyqlD=+@SpUAf+@52t+EkGCVN96,i+akKAlSFq/m*JlxAz!uc|-*[W|C;_g38F#MTLwzrU+/u?-TX!|q-!AUE9hW(n?f2gC@r`Y`ZopANqo_XXCbl`}cei/`M-1z@i).18;?`a^fhCzkEs8b0j+xhvm%Z88@DIDF/PZ,k0BNBBfItEOngA0`1Y/5//`khpZ4hce(-49XfeEIQCYS^TPZJb+G6X**HYj9mLqG(lqC|*@n1xTxOsAB3Q%98WBza9dr:Bp@2AXI+Kmce6N+gJxOb99Xqh(K2-kPS=)Ac}OQ%_O)qd@f@pwmDAdVva%KqDX~AefpBMw7)/[S=^/qHP)@D9=cP)X-=o)I:;n0uv@off.H5CJCCU?N2IuQ,QLK=xLMx1ON2%b/nXrfaMAjq=N#o2?qY:f5Y4Ca2@}BTqZ:8e*dA^z@!ThKk92g[c83EUqlkOsk.5ybTO@4rPyVbX0vtJ2[:s%2uVEAR9X@sss:X0LSiAJl7^_HnPOyunP7^Nn2?}}VrU2=rifsYB7~rlXr!Q_CMu?yhA65csiKx*D4[9*3Tc3XMwFtemSTjUq#}w4hzKcyCYB:a5+).sl7f(-q@bz-W~hQnB50:HD54@FDk`dwpsJ#RW@=cPDWW8(l8~V/CPFHvs+gIWiW;D#Dk[=|Dky0nny9LXnqp`uDhQ;Rrj~}HXbPfWAclgbh,x.6fugC2DWQmHqJkhODQRjZno3HDC:/5?iWrE7sahy1q5z~KDJh7giKU[Vrf7nKs).O^grt%ffSM.sf+}VRfS9VOf@G[9T8O5iNP?-LDWa%KprWdxsivWzrXZn)h-sRFW`aPeA|h#GXiAAfkRm7|BBG`!YN}xhf?8=tB#H[2rKXx:X.M24XlkgcQi=qKVx}dgh#3H?C|V+*rjnG3f~tyUik2#Zf*7EZD58oAAc(1`sH/A[q9r91X%L.HDL.~j3KoE/CQ1;XAPItrN+qPJib7_pprTS?qN)j+i6|/)iU},RA*L!Jf|iPyX.d%qVWOFVqLPS;S|}zMV3?*Vf}/=kD2RxP3L;_(W?/+kVhN?DA|PsliijeJ2,o5r8Y*Cfh,@LDf.KbtiU5j;nrH}`DUzb8rHHAhijb/^DH^JZiV6yumZXZQsz`x?DykYHnV6b_LWPPZnkphDsvwD_q9!7usDg%?i6W.9sfw7InVFE9BBGikszQ(|NT?|)f?^t^B0_?hln5cE5GZLurAB2SiKU??0wk(d28tP^p@^cAnpldOAc3k#Wo9aZn5m)ysiJAB2_~u}D4J@5Vv1/hf~Ke@l7gs+DM*5%s)#8HqN-4cnxYD+n24C5sHS3K391T7V5Fvril/%|iGrwT3Z:Z-C?YC`WF.JlsE8seXql0k8VZ7vhDt`7N~#JXXqYIHqDq#c3SpU~hN`HFh^Q!.h?)upreZ0kps0e9s-k5fpdhFvm?:eD7J#Ins#YKxR*:NGgqjLKh,=`ZVQ6Rqngk@KlqMO4k|Y|K3Zkl-TAC;c8b+EXiC`d@8Iov.7,~Nih@hn^D4K,nq#1}Pse/k`svv?XXeyYRCL)TODyEVunUJDjfQe+NiE4_7s3fGQikhH`qLPYen5GG0YL+5uswAe0Dhj5G0*Yyff?^1XfoLX50HR`uW@M%q2?UjBr6z%x2,hH+ie.yXl478dK}8gS`Qjpm@7@0,`(QLd6Z+W,t1N5ZWPLzl8rv4nE:sH._nFZVyC^f|c6%yP`6V%PRG!KTRs#4TTr7:T`E7S#h-p1ofT}N6s-}.v?B:U#geXr|h?1)K;e/,X`euCgZ=O.u;t`Gt3yWo[_PN4`O;g[9D1!El2}i;lOn[D-Q:i9uI%1%qY^3%eQYqZ:O:WYyvLLk~CVyM.5I13q#.#ONZ}qUspU9X@`Eox|f}`UFWP_H^rjT)PMWjAqde61^r*XcZzk.dbkVc^Y,7(5l/6lzC`|1SHy_yPFF+C+p=K7TsvKk[6:VC^cl1c8f-fl+L7[a/SIw-5Usrv3Q83#ctvQev5/Z}*+-:sJe(G8nc(.D+#Op::us[7#kp?t9EQE4`V2!asN!A0~@6e+L;O?F[CZ~=HBz_3PsnyCxXwku/}(dPRcJX!2%q+p6i(X,2-S5(H}s,Wp0SsXEZaEK,:2!M)*QzQ3wXB-VqNrMTHR}Z[tLs:K~:4rByi9JVSmG#(SUxlBXV87FZYyNYsS43!%IJE+PHknexgn}@Lv=Kx_@=i1Jq~49W#M(eaYB%tP|L@z}SMFU:60Bed5+Qey.hAGGJ4h;!:ZCl7asErZzIt#N4?zYG*oR^/f;NKZ7%dxrQL`i?HA1!|C_%PzZXT?xy?AEzN!K2CA6gDN=BKZ+NB7[PPN1eEnc.EBH^%kN2?qE:n8gI(uLTDx5O%TQd#-SCKuFO;(o9PJE,j//%VMfNGD0i#.^@^1:?*3#rca!)-g/+O[(^}PA%mi9qC}(%L*ikM70w^4Xn%7)C#R.lLc@R9o5[7Re_Rq2%*qdE2/VIl6j#AwN*zT8*~e|9Vh;BH#5`:O6.MRZ!g@}SHBn|oAYuZSS.Oa!6s#AkOF;JW;!=HDX6SlRX:`Z^UUe-*k53yRY}Tn4VH4U%=)w2-EnlMt9bwt?Vqm,7^.cuR=KLEO!POz/n9`}sx=MD%OJy=jFg*wo.#uYR`l%82;ZgKUWo)DJP=F*1r5o_aq^c:8OCR3Exnqa4!ywXsRJtha(Za9kX1Eb[fc#PnaEa?[)Nt2Y`f#tNN.n*))~?VhsZ=QfQb6FsndPK;9;cR^%k^jJpItTNYm-bsK_0[;Ekowa^/n!I,1NbD*XzD[Ly:yY;o}K;O,Di1sdwMg/pST|dJ|tPRBC,eOZ(3AaqI%8cu6JyAK67vrU6LqQyD61YHA0-#%5xqcf`JnJsf_XoG#}aE19_DLO:xR`ny:1uh@l2Cr2uh#O/J(b9LOBjK50fgL|r}M,~:Y9R28THWD6g=iM|[S`iCp[C(CM@bBy7Iuj5:CcjrxbS3;d,m0HuNdyrgE[h78,wIjq,lDh|+Y66!WG|rs^U@S^^C7.3Fk/OmVe+H7q9R%WrrZQzSrkCj:T3qDy[hqi#6_KVpL~sw_(us4N3yT`rPYKH%=avqDGDK:CXJ|a!z?9JF*abwBvFf4#DRhAf.75M4Y=J}u.ycUAN}IC(!8Fp/EMl)I[MAUNcZ.Ol3[hWwno@d*u-Fy9pq|L4EEJmV}W|k7lh(t6;F1N!D3I*yJycTwKI~trkqHrhCtx.g2^#lFNV~GPs^?:P.`,1RPeOaWES*XDMW/DQAH4wmp7Y-Sy0c.oQ4t#C%RZs@IQR09FR./@%(oq,CZc4(Xv4?elE0gn~^sjZrp3M,iJ;Ks8o@fgoQI9w8|*2ove6J/00XP(:Gl|?W8?;MeOp=tc#2A:UE`y1bYd)y6}H4-MJo9Bh=vB4[M1(Pb[7.ju,R~##b|SMzDgbQe+)O^5DMMA4(ZI#=-HJY;p6**}+DLC?0J|k^:bO5w#VS%@c5C1tx=nk@[,IiR!Tg4#%EV_rD`BEh^OWC7Fm|#M2h0dc@tcUOa4l[}CH0hLU7WsXrG3:^2zN4lf/Fl5|J%+R2C}/*gGH6Qd*qU%PW4kZnQj@,V-W+|FMen`@|EA+-A5r4;1-FY,k~KX;x.,1(UHhZd7%F^db1U3JTCKIHg#uOm2iX(DWz!36nbI7M/brjb2R^v}HU?,/4G3=X(b(j#+tkf@+aevYy}isa2BM+PMser`sTo03C(7^9O!)S%mOki|X,e;RI1Zf1YGf3N800?0t}lp_m+BsH^h.l3V!AX`/b(1vO,b)evp2`f*hQ#/nM7^u;/TMka_H3whD4#2646OklK2u0.zIzOh..B9RSV+(Kw=-6PwYaAtnvm!:5-Bfri%}9Ac!qB[|x1=M1oiNuS4WHK*o#yJh@wI*5xur:9GO3I;Gu_kkZGQgWk6f4Oe(5AgZ4(FCvOUMomHy.UVC6K}VYWf4+|FHfag6hu*~/byglj(!/B4%yAw-leYa=ai3fEDS7vOkJM|b}fCJ5S4Z6kkeI3ABoQ3QeRN+F*![68U|AUw;I+6}7oLP*h*0TdABiTEUZ,XS2Fc*2Vvm-CP-qy)92BtDR,FbM0F`860W)(DaiKhN#:Je~4A.XNYA!,Ss,.OJldezSelGe%M,ksh:bd[AGLl1GB4)V4%/lr-MRk:8+C?1nRx;4Pp`MvQ)Py[OZNzfNj/msmlB.:rf`.0(:Pk8_/Cj_1LO`|FgqyU~mvn.#txju}5xg^gj27Iocsk,Kcogl.,@-#ePi;J`-+#mA#HOm0*pK/cBiEt:1[Zv3Y-^,}8p_7/diz4jCicl9(}6jx}L5`Xwfl(c|Mq).Z3oO|p4VNqlX-ZqsN`Kt[=OrtH+pQRd?_~l^p,:qr45!z-54wD8#lV_i;fo^106:!TYV_-q:Ts/mZssDUK!Ev%%9Zdg1jnJH#(g`26u7;sSd#E9wLx=8.+I?}MoHUyMLb1ezLb0h%k4)L+Nax?hpVPPJ`DcNUXn5Z~ah};R,s}gcJoiVqSPz-TIxn6!?2^Aq[,:Kro:@zK,9,gT/JcL9-QXc7Caj+2j2,u-H=o+=iVs*#8QO9V.TG;^dv/}Vrd0T[t!I-vPLZ,K8|J#8rNhtuy1YFK-)F}U.,sxQY(fZ92#rR,x0R#0HAlL;t~63;)31%,;5t^#i0t(sK%VyU)PK16Yx~e^-#zvh4myH_M*xCU80qO/A0LTCF+a)wf#3f!KkO8uxyTtYo@P)e1RRQJYsnF_9XB?z5O_N3E}`+exzm:*P37kXHQTi2/N1NZAlh3wr9vDPEW}0^*mXT:X~jqX*#%5mjp!*cdfoj3oVarfanC8mdS=lsP%NFl2*}5;DUXOfLlhu-c474qitF8h|Ce8@1(^5u-Z*(5m+|6T?LkTV=qe|B0)+.=cCcUe#HgS73EYn*Qoq@rPmqg*;F/5j?#p-E(c.,SFDexFRRW4h^ST8k3lTsZ0+=8}[N/^ismn6Zx1Egcei[(ZmCBk9XVx7,yi`pCLk|%|Q-h2vkgUYHa7PEZY5O.Q!#zT,1By)b;o*15[W!uH17K^WjzZ?Uv4+C3M!TaSqV6hIPcE1a4OMa.Cds?uFJ3/|-8EBK1ed!-B5e/rIO_4.k`s4l7%wH|UA6G1Ev3Ob(`JT#PE7L!LU_V*9.19P%}%%po=9d92jY`Wg_!13)WA7sm?E5zd`jWEW^^7yK~,?n2E(Uz=N@qFcLC=WrE@Ue6K4kFrrNlTnGO?eyg4-_;_,-CQJdt~VDV(^,*!~:[?Kiyq?s4XON.VLjY#91i!/6eE6djExTMOQI^p*;T(TLzw4U#ympRAXI|jW}Ci0;?6Oc5iOh}ZHc.=i[-SfW#o,hm?PhOs,vXpaDsK-FoX2?c4QB*3/vhJOlnn9hAev=}0Kg/Ew;d4y-IWYNDQ!}JOxLm/H(#+mA.4-6(exe[X!+Occ4h8H|4Ji;5jTDf.h71_N9GU@;BPOpZ[Y}7(fI,^iQxbDs#*[@N#se7g+}X|X[)sQ0=Xe5~7sd+wzK:ZDt+*Cvo^p?w+cU1yImsdrprVw6)N!6|9gmN6f#RcrQ)SG|NL:UAfQY7Y(*mB=xqyY+bJ|c=t0uEIWg:n,/YPm=dZ-=XN@)m`pn/98sO!,-^_D|UGn-XQS=V+mY/gT#_jJ5po8#}iK,0:X3|tmZE=qOE@FWi~3W(sjo=Jm|%bNV|yfOl57LpI0ppw4=KZo`9_3Mk_?FKkPr49ig0vteX0*X0hjKVh}i+EExvo+@lr!:=8S3%9pAVL`k_p`eJKD6:A..=Ew6%G.dp+Kf?d~@FBt[[bssu.a.HRcE)QC54H2[RzMIq;,afhNHgdLOt|=V)Ba^@;LikomX24?RrOPe}-=Bv(VCX:DXL4R6N)Y:.sst=SC^og0._Z@|^zYJBtBc[4V8avln:KJ2;6UQJV7xrvC.HjP-=t!UC1[Di`Yl2YJ%@Z`)_M^Wp}8IkMJsiYXJ29h[sIGAPy8_#wzz?sgb3xhCH#u9C.kuDjQVOf%W50AgYeGgLwJ|=pSVB~PBrZxl|Tx)6U=EkmWBB%6w^P6T:odGWxG7:9Hiv[9=UO+142uy;;5:*Cw7eBTBoj1:VyqOc!nXH%`t_KacQaU9P`[q!u5XR!7mX!pjCJb?-vSaPqy6Z7VptjFI+b?gIpZ}2)O,34pgv_El2Ejrxz:~rCNE(9X/4x!QgkuoknRu4vaKq}0A(+065-By!09,Uit6+*T2Q,kJ*acY^1WZe`I_43;Q(=iB.6B7e/bjUON3o1|WFing5^in=l*9r_0AR#Tz[/0g+8YLjLkBLNCjDed!U9N)drS3H9U!hslbbqlEGC(T7,Sxp4Bekd2;Jz6Jh5c?ocEkHiX:4p3dAasCc9-Pi5hqF`2V-6--K=Td%YYxKN)-Hvq1ZtU#Vfi*nTrn-;AR8.R}?nbM;Q?QyMHaxEIzk,Y1iTW-.lpv7h.`:AiWqvybRQ*j(3ptAri5;rQYdM6|gp3jQ[M@8c~n%NuXLxTEXm0omg16IlpPifdVOjoR_NYri.~OFLEawc-#|/v0qo201MGy:~8UO|6`mhKB9fz13M=aIAiC?%9i0-v-RS.3W?.LyV#fw1!gr7Y!DZrp=49=p5T|z-lTv)uG%QTf,8HmPUIENprU!hMGrR4mTKfZ|W1Cl4LpVUlZ4AVVC1}-Bk3a5krf7VXW.jiepl/3YJDtq_C(y=QOc*HY)+xK;z([L*f`FDX_*qFex;j7MSB^%Hq~WDact^C!Pn__Jm~a^P[j%X1.F#WPt:rq,D05feb:IwkPxA!5qcu185VBN+dpS43+0JOHc??-o+yrI%KOqZm3B?_YPaI`?0qC7ygT.mmK9kZD!9W/Fq1PIpYrnOR^l8gh6VJzqSz|UKZ6;v,im%d5OX~U;+n7K~Qu?wnVUNg/Zn2n7N8!MfkvW1V)5J5I.9}BAZmGa:9y5u,d#01`Igtjb?o8Ut)}O2fBNkHy3DJcTFBHXS3Yo0uBbZ4[#K)-XC*55FQ7iq4nAxJ/o88qCt*Xg8mIFdM!F6HhW%J+p`P(lJlGMweJg;S/?!`t!U2b7f)MA.^E.pFRxPEuo[Gek`-9xkX?~%-w4Mz[%x(hS/wP-N*=dQUaR,L!)_wl^qc3Z+UuyzF^._E!24}`UHVC@6/!^fS+T=6k?Foqx~uOvRuo;5^X;(jp#lU9nyf*Pk|0;Bd72@hN(%%4c*ryNGQvzCJziJ.VJO?p.c9kQQE7z=K.A9iPzZ*|QEsq0JXqe1O^hI}(kBb.p*[Qf5-5Oyh%z(5vG.7nFrr##fu._fZgT1o`ZV}HeMe0}P}KahzqB=|pR!R53ovHU.ocVt;D);J+VB[Zn,[;UN[M+cUQo%-5J.BB):YvSL8L!OM`c(+n*^T30.yJWlBn,:DRZpKc54Hfr2c*ZPF1)!fTDFjc-GxB`5=hk24h,LA_oj3xrQ-N=vD)G^EhU?I2;4NVfSFD3G3@xxLf8C5c5zI%s@cbDhrijQnm90kg4}7AdCa}cq7^),*pH90;=X[X?wwxI+-%ysgVjHq%qShr3-mr3tx(%y+k#BJ82^f*JEfXqj2[fmK5.-O(b!gKCJn|GTjC3x|KJ[A2Y=(`Q2.F87!ae7H0-jBzMbyxn5F+iwmCVL7mzkr?FmV),CtwtX|JgT^E?ywukxtym|YCi*A~#[}6bbK3dj2zRC}l#U4`KJOLOz;`Z%[(=~*o!E(FXNNic07mk~whoFhCm,8C/AZQ`@Z8e#ON}#-^Aug(5@kxCC(A!MM^3tTb+e#UskiZ}Y.ECzHUH+_WJfT|1RF?yh2MprL!+XR7;WNl%8KIe3tXT~}iSPvk!0wyb)`FTt_1[.)3L79qI3NxJY[d`aIccajmKt[,18rmqCc9B9UN.4YkO@R`6n:*Ch+QxMcmxZ!%^Frqr8TlAPc8h2ATZ.vWK_DCz/LhN6iNfbV*DpLzQF9=*VtqeqXYDD/0z6#[EL%8Vz3Ga^,@,|3lfOaB+Ch*C.OPb@~g2etNz)35+dmGVTl;G8Lr0|!8RLM`^.syxsl:~.A=p.TyY%H+sI;MBxUK[V.tU`FWTM6=pFlQ*+d^*XIyquf!vEI_SDe#_T*5k3.3sqEzDz;C4=iu%BNoQIH4By=:YJIsflqoMulmA(9*/%Y3^9+vts@@wJ[2Eu@7^#W3U=sw[xjNne|I}o!vp*)ZwtE34+QoxW-SO25w:j*/N:03hSqdXh4R9tp%Jxw6I~+eXjo%y298T`DY(`N[iT/4^-uYiW!QxdxzijYmD(+jPDf9XFc.+E~Rz?5_2!6looV+@L2/06J-+J0TS^r^Yw^uJ28s^COMvvav+/p_,,h)JT=`qjAkVQwt|x=RSNNT2pkegyY+:LdiVR?YYYLW[g%q3.#[ozb-w*^T*h@=o-xY|C7hiyoJ2:Zq,w4hmkL@Mde;0X#Uhk|4K[ubgSR;d8kAC#jt~?g`/=UQrW_m6|8pSJQ_m12W/m;lBf|eoc8m8(1+C-io6ad6I-.EFjH8q7^DFIKgf2K/q~Dbq3/7[Vkih`FlbFbXpzi+dA~RnzK-9hUP}cOSMmA.i[(e;UL6#86+6hg%=;`*LIBUzo5`K22c`z3VeGnE3CdveoNlHd!:T!/-1WvIO8*LWGib,Osd^jA4sh}weEmzhkdYMnKJlHxvvdsdiRbqqA@*9juHI1mLP7#F%N^XBO1mK7mF/QzMBPQhpHZe^^hbgJ5H%pw-U~90PH8*w!iIY*+Xd[1vaZU%Gxz1wvbh((2y2b`ReUKHCG|?LUg?~;_-GIR.kHOUFDuB|61p-^.0b}(pnFhGQ,PQ0@GZ?P^J,qs}u#jKv)0KiN1t0ON;D2|g++J3zfwykjEpkJIHDIFWG/g8qv#^-PY/O4JFLd;r/A4fhPn.2eY|m_cns}2EVZC.n8%|wt_:53B9yFNkKid_@!+8+:KDH=uGCERvNSq3V3.5`1dFy69_dWYpm?)x!@3|dV?x6|}Sd-V?ANVnz7YiKlUV7#z9bpb;9?(P/DzHQ%I~W6Wj:ud^Ve-Rs!x[PF7-b+r1lMT7I9Z1/Ij|@~1c@+la7ClBsl}|?xo%^e;wi~-gC-TruqqUd1R0Q!2yzH34-cXb)!p6Y^m+vYUfyX;LGIb+8Pv)/ko3L[7xrVM5,,%R-KsLNL_,C,5^:qapjXk^4-qhD?58FomYk}yQn1x~/kSMBQY%y~M2iuQluFv?vNKPf`li#3Wd;o1Byxa*KvV9*5EH?G_mOA}=?ck[-KIj:_Guv0E+RxAmqHTlaboB%AZAWD!TR8-yM5xMhr:hQg0S^f_gi/an%(rS-WMz?U[hg1`=T[CU7T+-i`B:7+zUl}S4pFT3gsi,-C,a2`Qd=Dg[^q:#3:lH!vEVU[R-0EK9%AOxOVvS/ff`d(L})!`Hy!X@Y*.IW7iJXOb:ef*cX7;R:Ggzufcskg(ZgGcaI+25?yM`;`!*Uv1D~##Cn,4z+Yh?f;inKUQLz?crNMU)[=+dlREVKStR!/CpNdE(WiSgB.qzN/#oV-!p4S=FGDM=DYaAE?a)JbAblW[51D1F!6IZH67LWat#O5#z`=ki3X};j@hPCNlZBNV#OvQeu)2(_!4G@g@p:EB3Asq@vOlA*;3R4Q70BEqxB=9mu6sIh[}Y8t2qTE5,koRgsmU`Z2S)1KwHm7FrB29ma^((p4T%dmPwvTZ=?ry2o--WBat3-Dag%8H*E%/96gqk1*K*)XV[Gj43_V.tnxcpVkikr.I1_t0I^zNA6p5tP/LKEmDY=NLau_L;snt8kdci=w#`-0#N;^68[1M|z42j}Kw8JQ0^o,NpY;P6fg+S1+/%H1xE:+;JK,!eG^cBIfeKa[W(GW652U}bS7,ZxA0ZfRKEYoZd34vKkee7[I2;q?iLDIyO,+i[+RCV3VmwTzKVDcV4b}y,5Q_e)+rxRk}HCifI-O:N6/=Avlo`ZZf+wA,@Ze8KX;joI8T!v5u=n*zEqkuoYZW~Y;6f_PNYgnpKXC|6VswxK979v!ZVGudQz?(53b~`aMXgKVBX=vV=+UfTOdm~qzv!=c07*tWQd5@a7KHamy#:j?^L9}|2+It?[uP[Vwoo!6UIvRSD*IN_Xkf5}}fHu0KCCdUP7BY-PHinncAyoFvOLe2xy5c`~KD8vUJ08U85Rjzny}urJlXrR!kGWt(2(XZWX*Gq%O7lH8;hNC%+DLd`Ink~rtx|MxzwExAxYgsl#z@C/l.JMLnxdmPF~A-ika)wR5KT%G?8R4Q,iT?(u~b(d0_6d?i}*F_t7=m!S.1u5EorcfvXak44=Th_)n}`7x;^bH06|lZs=[j%bK,1D?O%KZ-U6+b!2tK98ZJ8j5x-vV,ZM,-rK7E`SVtTla1d|ym09T=rsAYUVH0RV3iKbXzNqCHKo.S[/=^W5o^*=Ae@y8o*3V;G:CJq@!RJdasvd7D,I)40P6kYKo2im~9A_72Suz^7KX%2yL}6ijUsMTp2}nhVIhsV%Ce7Z`3ZmC3s^*B*h2/7`f.X=BL^gCEv^:WxllFdxmm9AiA2a+u#`5|k!.|HN%g)q0V80_jN77iqMGaV4n2,.qHh:ia?!*bgmpJ!%a9DU;x:Ui49ud)@l)Lsout:M3`IhiiB;V3hdzxz3MpSxy/2W4szWBB0rR^AfjGl(.YT2COiu@=,8a,64Y-^?W76`!dx_Hk#.4j.Hi5eh:h2Cq0eLwryW+uC#/JA%q22XyJ_vBYQT-/}sw`q@;;@?h7Q`a6Cbyohk-_PR@?|d7y;5Bg~?km0M%bu@XJwJY*WPiEz52Nh#W~dy4^9EhHG(YQ9oTI5hV`3GRflw5(V7bZvW!/SR37ilr*adOWBIn=!ekxzmLoo4hqX5B!fvJ!,VCr#10sdd*GxPzH2|z~:K[9ju:pzesxTOpoM}D:^OPrU~_qCN-aB1*^eRs?-#M?T4CnzkJ?[V~CzsFX(O8I%uqN*U!^T0@pJ2bXU=dN-dX|ayRjA,w3%1`3IYYnuH6Cg86#9NM!69QHm_Gg.iQyW7EyXSlaZx9-croL6crSJa+=|Fx2FBmb:^=jp/WA:h86NP?1L}vBbCLERQb;vIq73SS|N)%vrETFA5r~Jjceu(bdTzd4rz-}s.?0=zA[DT)jTC1([GAFrLt(oM%ZU0==^4C3sXU:D4YMIOQ=j)%33ja(h+4}FEt?eltYQ,VW)492ew*}?wYH3jON|yb_Zs(q?p__%?(*!-`pgR?HlviBooCn;a4g!}@bqHQ4D)DDngBwFpiHyggSWQ-I194(,wjz?ht=q9F7tY1*)uddxz|CtYh9?D=Uu#pclGj1VM)~).b0~lt7;(zs9x94N2nRi0TA%hAOHH2UhAZg*y^wiF[c1F7p;HKg6iDXZEpQ!wXgejaYSO;F[w85(j@8FJB^+w4#?,ioc7yk*hwP.NUipfu[h-YA![+~ZBiurH`Ac;cmSEAFdLhs;qYI,+efU0@JQMl26Zh?I^(L(Nr!fO}VG,uqY|AIF(LD#K[js;GKkEBwh6|d8*ilGOU**U8_/^O[YP@Ct+-M[0O|.IMj!l04cl/nzQsr(xKHG*e95~?|wM6_xT0l-Q9:a+4*dr+pi6Iw}^dV_t!Th5a7rypy*_=j2E,S)+uhS1mjvkQ!pfV:(O)IY1hTrCjlz`9bR|f,xNedcYyAQXO@wyU1axO-^AwPmfGYy6RO(|n)u7-RSP1h)}:J-dPTk-BurqOyf)lFbvHDdQZX8guYDO#3oC)6W#)e6dcCXPE4Q(smNDRe*MmoN8-(}ZdIp^1Dhi}6xaZdJv#V:a25f1NqXWTd!5M:`9o4@Xo|l4)lr*`oW!Whv^czL*XV7:J5IM*7HcKO;?Rp:+oL,~L=/L^UBV8L2rGa-2[wr-tcNTNwFPO[j9A)~bY!E/YmOax)_YQG,f0L`dsQfXI)8;puhf*EY20SFAdGS%.tNJ|)Ua:#FxUpD(wcWd7}E9Ne,j1lx=c[wQyv6;XX`8M%wj@i:^axb3Iaeex0@V9Slfea!IG,pK?AY#_r@S!/K2r?PP.ssq|kL[nnEvN#H=v~x#)H(kwlFs:jF4k;yFoizsEEcOhOKhj#Rt*+:(G8WKS9bElB8.@MX=s9DxrRdypZfZBy:zyT[*u_G5ni82Y)S:P)B@zYmTj,49.=S~v.Qs#v0FSLuedGrG;MfvCbM}`5dy[=k24G;}cDU_e(e`vzl+*soD^U#oPxsh!_HcDM+44Z?s)B`jW}IoTXBC`@*-dKj2Zdv7Dyq1_@HhOQUa,V1#lNes:HcXTPtoR#d}SS4TVLs([fYG)Kal/rkMI+i%JJzHe8a:a!VbS:uz+@eQuJFaQMT=k//1tS+(+,.7,w+`,GVC-To-^;Ln8+giH^ic7uvgBKzJkEZT9-U/%^os+p)ffGBx!De6T^5txlAI@^@hD7EBq!/Hf7~`h-Q~N@|3_`#QqI)UgEN_uT1P^)Ts|,.#U_i^WDBomf3B1.!^e7d#~XJ__0[U0,^D-0.L%+=8#JwdIriF)H)uW5:S:+PtoP#eiXir`*d=K|bLZL8xbSc+a%K2!Tu)j;+cyQAg-9b^tCu(Z,6:oKoS5dN1MZeXvQz-wO_Lw;:WIAhZ~r2|J2K4eHO`^IxR=BL(N,T^}=KILFy_Mt(D)b3+/;+eMNHiC`Fx_A_Z!JU#!Z):f|9BA-F~,IK_v!.:dIh#;@*GgRiV:)AuFCgs/4R3sx9V/qlJjH~3VxddJpHAOdBISyYfp~L6M3C-Q9Vo8u3tjej5O`St?Vd`ND%-V09ImmM.?[ToS+SfHCClE`J),Pa/O[uD^Wg}v;E+T43IL)y-?*uOE[Dq}MtSU[AoMPtraQ.DN5)yKeWLD=WKsI;D-bWp6g82Fqz|_}Gj^WQEiGAn,TbE#em;7asGGq_~uiw8.4_907G2#T?Q0j+kL!zy.@OjENy^2)F7P,J8*hfer5eu^n#!.OKGGzax*2QY;OZ2=kPp(_brfijHCnl^arTg6CVVb;nI0i66ZBYb0U@|)/BN[!7Ne9A,kk9VstWg@_F_j1%A*}YSUy:!H#3X?WF(rwBWJMXM9nn=mDXDl7Y*!o/m?dkX#s//9DRTjxmGOf,r%juacRozP*n,Bh5P1@+I+vtSFHsKevQW:;2qd_ZAses3P~zBqUu0bDlw.*_g-U,vKGjdTU,^a=8XtCSe(v|KRwrRQLi!EV[%2-YlQ!}kb;a|-Vh8q4c6Jo?=rq%Zs7GezCgdU9_1`(EMU[!iIml6[:|PD2m=^iX;m;i9iMb^1`PA:f#Sn3ulbX4cV:9STQa}-qf(=4q!meF=*l*#hJwAu*t+WJUhawn;Ldr8_51IhN4iun(BpozGl!Jy4XhqSa9xf#ZX%c)oCvg`4C4nSK1D-HOUgwiD%YaNWIZ:e.DuKZU)Wu+Uj@s)w#[ES#?A5P)UZ8f`#tBoemm5OptebTHi2msa!|eUf8.)z)+w}aeZKHw^Nlt32R1wT^MhYFnAUE^#41EqT!B@A@5UuDqa`!auqOmTjN,!gE^w,|j@sC_z^Z7!wzdsx|4akIqIuNlu85Kf^V1ZMEG7v@0,W.VWM3P(XGn!e(NP}*Ol4R5+hNze|3xIm?v)1172bA/_o=9V`V!gCi8E88:hOnvGX)t!1d3w}5:9pzeBE;F,LrrYiDCL+In81iALL#V,8W|7^Crg.EagQPzOEw0Q-V@E-`uCo:31bMVm~jypB*WD}7c//l0.A*9CTeah!Kuwd4+:Dakc%q.!I5aJ@xOO%%XUBaIJDM#A7.IKVw1;AO6Zy^VyIt2H8_k,R3pnR:5/nF%3v^t_bv[W0k9oQbGe2pp,-!cbLGh|b_tSX,0ls8=~.Sp7Ga?dXHDl7f_/MJQ`b|Un3@^f[yytoYmcyF/E3%F42MB;-V1CXPbA,X%tSfm%`o2c%f(j}ICk9E%om58)WD#JU^|@NF^nezoaYlA[E3gl+MT?m,+TQg76)abi1U-KvF|2KUh=9/VQa/A%gN^=S0GYk5d_#s:2v1G/p:WU/ZZ4m#tJMVtWpVu1ys!p/E@8B^NG2mhz=SjaPvxY3hg,/yRPqcBgCA}+M*(!IS@rnRZYw.Xy%eS#Pc(W1ogJ,bt,o=DY73M3i.*-#X%j~b.lc?J5!ustsKm_Q!hCtE1rnqK:}J5yhJ/HrF_7K=7cyjPB+I4hHy!+qellEAtH,PTiKh8^K}qXNK/wZA^?O:!B3w/up^xRcKA29H`fH8=CtMA4lt2ms(!M#ODrDp#%A)js`l5k^4LGmz:[USovtI?P;x0U2p`~zr7/;PJ,|mf%6;|_tQYh?z::Q!^XH7mTXGTh/rBvKkjK;4^uyH(7;[,wgUUZY@c4.kc/NFNFd%5K5Y-0zZH}c_2@(uR_NfXy-fR5Ddn)CCsUH78TbFf`gk5-yuGfYBzuYVEOQ_VB-42;4FA?o)P-Y%UI4o2(:x^c+0)|J@L)t,UxypZ%Gnj#ifGG.wzHK2=sYnR(xf8_zh`[vU#^YHQF.i:b!*0A//4HNFs.|r7ticRa8)hw@Z/g%w5(DVDK*iTWC5(LjpB~Q%_QvPW1Ij/C9)##:KdRHs0(`ibiq.ybqXG,cd@)#4ZJ`q(h:TAm7!Cs_7O|X3@8^qvX110b*}7Z1B+fCUjRO)0vKvvJcyKaCY((Z^f;u8OgPD#R*D~JXg_sMOsbr;T0m%S:7J#2kOvsM22ni)j4W839h?D4[-mja4M;!Qp9Z1mGfT2~bN@X@x0@_u;q,NAP3BYrwKAFtR4c;6oag7u;#ivx5ktdpNh?9T#*`w*hK:Ui:d^}3%nm6hEfx/FTSoh~9Jg,Zu)4S`xe:Ojz@`=[GgWfxv4Z0c[6@P)9knE1QWr4FyDJjZ+Lq}fr+v)oJ@)^Y})W)fsj1xc1H=qB%-GncMwEoxsqV9)G;=t[oUk[Qsa.0}%0d=mcE~3T)^G;#?D_4v}|ILK/ny}ejuisn@f,TaXvS@jvJg+*UNAzv3[P/yEj!P8ZIxB|Q:Q#.R++n-:y)[+:/qxLQ[hC)0?~Otm)#XY)uQcZ0^Ku0VX4uvgShUy9:OYHgY.F@*f5E[lL%r0JWQCxKlUhr,?p,d5vb04cpluXFjVlDfK32%Fb;Cn8*|Y8=W`:~G.ey)gc|#m9v91PZ0tr7H,k?byU:ALd;Y,Ao|4*d.!ima6O)Qb~C_oRGg(#FnN2X:rJYO~OIJxYc6It5W2PIm2d[)q=FrZ^%0V?e[+%cQL12gyU3)@SE[28e}pi/z)!dhXIL4qL:R54|EFe#RRvXg_VT#miGKR@d?qdwWmp5*qSSfIqRj2dJ3GZ[*v+%8h_KZ7_a2#~;#z@0x|+D5wz5[Q7#,9BJVQj4X8(V[e7-SYE7U(@c;,1y*-MfhKa9)q;[DgWkHUY|oV,!A4g-q=(8xl0G-HfeeLRqb[h_fhL?-mESS[683E3cz@a#Xg3FJ@L!g[0x|+I%L8cwp_loa3D6Xsi!^p)=|mq4E_=RA5[;Oll0,~58bW0_2MJLw}SxZyOS=h/3luCV+NPY)AD#uV@_P*)#HEn!}e~hvbgx4^Sh5`?mu^*,Ff_u`1B4gDEtQ2:nCM%1HvKtMjhr^h@%WW+ZbBFd4!#Zmu.|A!lTjS!v1/:Bgpyl/PE:FXbY*g1IJV+t.UmLWmm=(gtzdx5}/N;s@V0K,H2FKqn8/NhNQD3E(%6.Da(AX[)0_Bd}5zf.xy!Fs)*M5.)!+S.QDM^-ydi9_ORYN_[/;Tc6lbx361mPvu^%UZMVVQI4A?zmyaFTb(O!knRVUD?s(sDn%Nzvj8ri*2y|4:`l#qU(%wcd+*`(st/VGyJoRbE!mK4QxZ4+|s=@kQiI5`|q^%a6%:vy,!UT4E*@-AdGs%.eAGF)#gHwO[BZ6rT:u8=X@C^1;HjbgPyOy2XB,g_|VA|82qj)-8v6YzRC:*%bYr^_mS!kkxp21;}Zpp4;e%(|N:@Eb4hSsRD7@C8AYvu%g19iU1[M:5u1(yg9)z=wextFA!-^HFMz7Oo#AJ+i77^4}tm#Ift55!^Tj@Z3yt!9aX(D^-pyUJ7,s%l)mnh!nGqM9pa?wblgapkHa8kCSk5K-+o#d^A#_IdQz)UX!~;e8%;yr!~?(%`fi?}`qivKYotz[-F*H?7q?^iad8M;5P8x0fzLb.jY9+pNaBV-D!9?U9yZB8o|Empcsz*uMSV9)^5P`d%,+9upij?pfp=a-|(k`[=umQ_=UC)qv}5KK`.Q+H1s`;gEyreO!vQi=Tx3yy.a}S=cSuFNYaycqfAMu7QN5wR+kOvl)s1wO,aWP`%hpPz-%a@,vL@kD3=s[JB}*Z6}b=wesSvO:SdZ8+HudvhAbN0;c8)lZ}C7[[+tA(NgMg5W3xN@#%2p/73B;:RLg+ZG%cehJu,?=v`)5Z7DJc.w*es5q+C=IY}3d#wjGu^34fHjRxpduJg(qniWS7QoV;QGlW(O)oci(!6L*e!kBb=Q^ln)?UYXDe8%`r0/|uf7bjhc8;rXiB!-_JNi+}[[cOwB6Ry8ZtsVTc^6a}g,YEM(4nhQoWun/rrB@16^(`TPR!ipB*L1JyhGnOzyYd(.Bwe#%W6BD6D#=GtWZorPFOiPne)[T(Y2c!L.bEno0sHz}XFV|!(^e!;VZxK?Wx4w-o30TY3RbaJ6Lzw^b6(z79n%VylS[tF_S*7%gC^XvgPE|yWtWtMK|e_XV@!u~)0i[ZdP?YMm6^u,f^U?XCVPAoJ:zpMdn_a*VSeDwcJ(u7PENG88g^44GK7OnYlQL6Hx3wD[00G7@5OugyeT8yCKuy}e1~NtZqJ5d36WI3Mwym)y9vB;;fsfgm+@_pja+Wr^xSPH,Kaxq,)f6@OI0ZjuY}W1)xgd|cVrwc=!V5oSbEn%nuR957joH!;}^f#2_Zm)5Lon;)WZoGgA7.Go45r~4g_tQhZhu~1dShkVV0(#F_qe(|LCs1%WA|%/s7W~/.8GG@5PabGDDrh!IL1q9X|,ACLI1EzAz4gK8[G)eKA=N5itwBGfuy0U*XE.S[.N(.x[/vuPybIBW?Fx,}#mqyQGY0d@QW15#/YSrfjpqSq8TJVQIN,8!/%b6k:KMX`Q@%vIAAZ.ki3,iwTEOZQjbm(Pkal6@aX6@Q_Q`P_M6eiILVRw/Yc2t;wt`WJ2%bW)eUXbXN6zHVXLX:xD~,GD(CG1sI^1ai8RC:HNCd%TdUV4:q:7`v_#88V!+bDwKY|%}ld_sGwXZWDl-)!l1+x65WqG;Q;DL*Saap#ZKu8_aBYMS@yhLrv(+pwZI,?UI7,|1CqB.QO~tUHtMP(Ba%@C*C6bu.jDE6Dpq~o70S7B4Ev5/8KW)0g|OCAXITSYovz?Sr/RRPl4bfC+nFC_`VWj+q2V5S%_)DBdUYyx4*D^NJ:w)@IT|x!@2oU5(DwtwwDbQ(U6PZ|pa`;8m4p`hOdJI=(,S!-aUyWtCL+2u9X?g}L(pNUPrH.ZCU|@^Lj+Gkt2.@x)qhz[)!ZN6DavlhM}RzA!oLyYZkc)3tW/W-Qngm0Ub8kv^Grk%K}ZCl15:lS=h2#?Fj46hi}[Fya5#gxK(H}^[|2AM-eK1Porh)tUaTfYvKzn9/;.mHUqrD_0A0+T#!jG+Jmp35)a#5roCiizgp!=@*S~QQ4L[DW;DWImNF@+zq:R[`m.O@3s9pRh/,`}gzF3O`GKP3K#Bq+R-b4paBi#z*NL7-mCxIkBw^j-WCB!d=u2.=)Scz*EJBo@+Y+MWEm)AS!(|f4Rc3B9+:vuJzs;`j5IEZ_1^0J+XnVjexfv.C}Z61Gp;6z8?g9/b_5zFJb_5|SBalu1~[}7EOWuQ4mbEGFF3d;K`e`N4AXjM|C5N#lFtUR0~*s:-z5~jkGpKVKfl~,rA[Fm[Bxx(_zhI[kmAnwq5+LP/FtGGb4VHKD-8Ch-SB9iZuxN)}2F#@BN_e[y?qH8_1-^-LNtf7PK^xIZLZhRelAy75VLfwY62;Cz}/DwhwP+3#BmT+VvHvbKCi3F8.2tMkidi*-LZVMTJfMB+:Y_m.Kw;q|QGW^.s=^y#Ozl7j3[,#IAQBxlXcKsp:CmlYm1U*QQrS,Ybdiwtue!71K@%7H:[bxz~?hF-y3#:C}PCw?+lg;s9FYu/a/nPuB9vEEX_xSVk[Nh2%rEjLKZvvf?Q8kCL@.ogDHL|Lg3!bjY;l6VV`VXpIHcFG%M%TKH4*ASl3/yIj(;Y[iWqSn-k=omY:I@It!oLL:QhH%Hqt/WJt*Pa@3n.)nsA_fdPA5_7I4Yu%a*bF;uiPZo.SK3OHOmbR3S33gP%oTa^f_h}a9~mOQu+AemT=Z-C)CLuDWVVHtIvmh(elfYSVdb1X5AvPlHa50dt(U_^PbD6,;I)M!!zDxloZAu%b!%*;USruV9|Zhe4wQ?vfA[k4h,4WT!Z+S2x(:|L4x?Ut,L*M(/l;Vn`,xEvXR2/P+lh5^IjRvXd@@c?dfo8:gISwhYL;gq*@%KP7W?DCE:_4PZj062t)Au_T_#uzG%#w[l^k)Yf82),)PU`uC(%bVdTt)1XA@lNc2,gGAzA?bETswP[7sccNLfR;3e60I.g#BO?lsFjZC?8SWL)umhROYf42%@x4R333R4uX;Wvynt~JZ+^HMX^LV:gz;Jfckp%BpPoX!i;twp3LR4cey8yGYg@[Lu[dbirx%}VQU_BX)UNg:-.xA1ol95+:6Pv}eIg+z2tm!|%u@#Bo^6|e8[j*Q+,t|*|r5%S6I2JO._BPqggW5-QfX/ET?QsJw*LR_711@,b=*4L~kc;gbyNC%ACx0#0J[ZZPa+vb|i7vFV8)y;)5pGFlpc4ER[[n~/#;dG/K=|(LLkJT.[nDbc5HrB5R%qlz-J,15~WUW`Eqs[K/aMjWGdX|RSFFtr*C=LXA+g7d6TbBw_=r6N%;(d@/e/.=GW`l-(/V#|[ZS7wdoZ`Frd~uym#/hZ^ABMriy1P9ozWD7Zq=jcFhOz42)UkhR,uzQ4MIrRH;brxDe?7A%M%K6yY*)tJM~oG3T7_c7NV14p0v@h,fw*q2;v7d8YeRzzxp;FC:8tnvY.9I:k)!8B7(U,Xs[4*Ha*4`3qJQ:-83-z^[+9@?5+w}SYHg%t.y6KD4/Ez?uP-4tSs7fOShu6?+tK9(f!j4dQ57C,dhQ,NFBB@x[}U^?eA5ZZG-jxG?LmRQ[).I8gDEJNO+%3)kthY^B#40mWg0SB_s83-N?SGSY_Yyr%c~J)Q#@LYjcIf?Mo}b3Cg9l_-7B8=rlQq(D,mfUe~tBc6(o(:[Q%)c)P2nlW7z1(^5OOG#qpmB^V.3|_^)}[M0dpJv97Q?zD-Sc%!|XrGuQTE)GS_FKwbBGbvf*/`#@)_H)+3L2SbiS`w%~2`ukyx|BN-rXZC*QkG4Ni?3([v#omDbALAQ;4C6IK-O8*Ot=hpI/EDKvRaHFnjb.#x9+*A+pv@U)Tb,n9uYT:-m7,HzdG?uIibG~zyAOduIpI-^.ABSqx;|HY+IG54?#D@8ebmj@Lc1SHo*1-UrGVT=w^StK60xIS,#dMPbrtz9[o)b2mke-i.Bocgz0lF^s#SI1sdv-IQ^ds5Tc948G;xO0q3H}-ZJFCRb?mx5eD^.c@s-7@q.4K:D=5S,!K:xmk(SL%;nhpTX-fR;8vPfBpXrp5IYo7~_lRYyJaYEOu5@6rQ7x.+u|V,bSe[Mp.VS2dSEmII%p01@rkvsfOy#NAjiOu_3*fu-WrxZ?:yW4}aI1m.;nrm0TsL91gHE}z9eS041XFVgkSzu7s.#/Nj?PN(G*LQM=A^N@kekACrkvr(i./2WYeQV+dzn?kJIFooTmDg`g!0;`)L,N!;^Hi-*DN!-IOaCN!x;pxh4eMbFczEzF2^lf9}N1hT^`pg6c;%*obS6SY9k5PYv,-EU#|hnR4seQ=`tH3+ef4|sLYHYpkQFjC/VXX!VQsus^uAmRV-r:M0-%)gxN/s|A9ng#F1qWKYI_h^5i@riS~UTyn|l-YQD1rxSH`P`LtI!)mMe~m!YY`[E~lw4bxG,=ngg;2-va-aZKfes?xeyjaWfeF2dVkm20B3dGx;;=R6=eYQcihMIyLc8y7q[gH^5v?riDZDvOtnyqoX|[ltYDrv5!6yDhC5etR9QZiLNhUMmQ8;`9_Nb.1Y2a;/;rxwHFkr%qdSX)Q.eb=~W-/x))#DoleB*)rE^T#K(/hZ7*c#+pMZuIo}m)yh`xq`W)w#v1|Zlo[Eoa%_@=jJ7sLWi}9}DcGijZ7Edt`RpENk3SAObUqww;P6!R8BXq7OH2;DjNSzvFonl^.!Aj!*DIj`uO=3lpi)d;`g):McW[PYR/TPF;c|`j9ZVLW@w)cwI2lW(i23_eJQXv=L6rG)uY_nLFr[7DB}=KUwK1X%f;e_sx#_|Vmpa}D9Ox;gapMf%Me5:|kH3geksC,1+8h?5NuaXNPINfXLVNF%?BY-bC=wFb%tAnfi9PEYX(;RGE6!J.awHi/5!I-kb|/9;=b!Ayt(95F+L`(4r?mt;!#;.dqjMtQIQV0Vio1Qew7k3n/pdEHoAcWD_~R6z?)UMkosS3LqF;QW#Nu^3T=OD/;L/+|pRDtLJe-.`zt8T%G?@Gwn3kr_JpHn(t;[3uTzu7xL`Z.o,+ivqsV__v,b#%b^~Fz?)sIwOyeV8M3S3,uj46Gqp@smQqUu~VC3C^uwcH`A7*93XT@R;7J+K[O8/r6?)v2Ctr/ppK4t;D(OJTi+WZib[gr2UWLnw7};~lzdxuD_*K3D}yfVUXnL?A6^4~Ak56DM.GM-@Q1uIg%p3OS|9yna1Ub63x@t|Vx)#|e=R?t+n_2f)Hu1}GGRHIWg2b+Kw|p6sEr.,;YoZ2c=neDl|peaFN(fyKHKH8wA6c,.X?nSyicJZ)AilES`)ZPBLc!YNv1y6f:U(Yf~7P?3^}T:bgPF^ixi07bRjzQ;JqLf1}[96vI6,,SbvSouwzTq:7ei38mX5Lz.8kz,*Ei?-F.bQSBMT86cm6r:Yr5j|[%W~:N53OBwuI/9RBnq-!8m}5l|Uiu65%uOQ%yxa7oI8*p:dajO0,39L^4N_ciE0oJ6jj/KgN_M*Gy#eUVGTl1Tf:+PoPGt}c+LMRztnxvKV9Xb;4k,*umN/IChO@EZO;DnjO;=AFm![aZ7j/,,ooJ-*?y};K28Wku_Iz@0h8QnMDD,p6;=__Mj9;bD+g@xbeA?=qp7u4==INIWU|#DyFA#wX([k!#jU+U)k++V,Y*a_GGJ0Tx;:g(Pc2Y=nt_-Y2p,*[u2xkF~XqFmQ7([:B;nCp_DGf1[Fv2(p:KK,qD=qqxFo[T/m0Iafk4UhjZIKu@Qjr|KvG)BRdw)u}j;_Dg!yA_|0B~[}f8m|e_6P+7=q[d_XDL},Q0NXAh+(T?66xrOrE@I9rB}e^UX3C;lrspoi5@bbj+g4YTn;^L)^5+SqpYX,I``d4=NcIWQ-i:pkhEp7@!8oCs#-4CYyEY.bQYBcN~g^[6=NM:*cz!GyOcCmyB,u~*8DiAc+p3-mF~VafN17!gbXXU0.kNbLbQx4zM|L4_m2D)g:=QpWgQH!1Y[krAxe9U5@z^IEvmJM,BD~NaZ3`|XWUTryZ6f^XAj,Y/m|86N!PLHd~(%1b4pz5%lffgZh/aL.?N)Wg53AdvQU`ID9(o1+|?fcYV_@g09S5owdxpF.+lgDs*Gyd.U4Wpm73/lxTy0Z-Er65?q#U(iU-nMU~k`T=?:;E(/U^1pjK)E!Cau*3PHw=w:p:bX7U7|w2KO4,TJ`|)xUy`MmNESjmj}Uc?}ah-EUUgn:C4xq;*g+*%=Mk-(s2//Cs^V@9)jeCz@`:39qj8sm`qRuC8EfTPzE;b0k;QS~:M^CS?2citqAM91#=_pK^vjp6lLKUdb~kfjZ-Z+1BC!lz2}1WPW~%0e=+;m=MQd35U0rvH,1r.GrotGnw3^Y*/N_*S.IQe,~`RoPpyN0C}cxWj)x#Thqq)z(Ql}RJzOOh9;h2/s%D~o=.Cs[y(5WXUg5tYGS.!BQ4InzBAX4:I~sYq+~_5H=}1;:qOLQZWljBTcgYuoZ|GZq5EGOljqgfq*DAe4*23*[_PRCzsxV^`rSbq5/P@r3PVX9kTDKYwNxMM[J8Cpg,@_,|HB4Nm5-6P`AxAVSc^He6hNwmE3=57QIx8RDjGUPZFqT}MscZ=iddy6S7y!U!:V~nnaAq?hI.m,Zxf;oh_F%aOSvkTqJ6C[FU5v)B;2pxVlM1|zJ+ewvBDNvEg=T~_fOSIf/~(eoAxRikWUf@XT?JEQA.fyzWM)u_g31K%Y67^/P^(cX/}r|D8kgI.dq!/Zp:K)sgvxP^tfs%a,rt4dfAsqzY3^;Px#=V%}2EP+nbI=L9Yyfi4b+~0xPp9@PfU:G?eQfR6W0_Jp6CGrAQv6`~8sqPmUIBzIXcJnDy/la*Nqzo9x=r6uwhpai(#GKF`(sg~M!qqk/JoM%:*(Uz2?ANcHOp@!CKX.I~sCzjVKr8GAk/o2n~M9=(_K7-)J#Y0h`/_Kh8)QP*#5Tk(?!:kL*QIL`fx`BhBMgFpJgxnC[YJ[;x?Dv)h!948pT`k*0IoVES@s~#c(?T59IBwhSj2SS41_MwaTSx,owhqj:,3TaqP,dO2/%ls;vpXIef=)-rP8Z}|+mBFd@)pKENGKPrgf3F!bk|b-soJNlXM3EZ*HIvwYPgbO8teBLpiku[-DR,NXN8j7,e1Rlbps5#[3q=sWn:Eh`DtN2)It)muNt|M,MF87YVnwc4nh:^s*7rgG2Mj:M+l,^r5slcW9b.r+kygb~#E4oNUbIg,i:=_8UB1s=.UOQMjbZ4Nfx#tork9}t%%S,K+9)Lk;+tP4NJUdoNtZd1Be;Zrg6UOrO%x+HrH/Yqlh}H:.f.vW*5WQA^Ia9nLk=yjTrH.sn^qUDmngpZPK^P5%7.1=K-5t}0Iou)10YGR6)iQ~%Mo*/8}zEzr16,94tN83!DzU;IVf*?TpckYWI!FwGTXFKiANw)t,3aI,,`B_+k/B_?2!f#BH!acz=~5|`oh^vF}@aIz!e}X-c[lOE|KYcrz0M2uXRv*ynZ!=:26b_iV2hg#RjM~v.gn*kO[C(Vy-aFZ:Y)ubf!BoSWQP!z:(9QM,}PGF=9z0Q6CJ}I2fXus`7DrF2#`4v)*%%az.5=10o=Vfl[xl[SZ8ZdVxGoDx2_}Y/Ah:F04;hLkaa)-N(;qgHB1-!ose77H%[b8Id!SEe^sxc/LQM|E2Gau1l7(/|Ph9q/,~l15552bb?*3pP05ib@N8oy5-Jy5qLR9RKZ/Jvm=Q5*Y_a~3}Y?VI?2Xdr!/(P7V@6vhogS.qT6nLQ%#q?q8|70!6ACuGLx*waO5P:rt@y^C`JP!2O=BjRt-D?td/~#t8BtI#/XfSOn54#bDb==bxL:[/DixB#D5[lxuN1e*Dr3axfu_+l=Lc_T6tRa(;9t;tn+|~H!S!+,LCQ=RaG%cFZ4gd^~:Pg^Hn*V;G@b[j*.qIXBmjdP.-|;Tm++4:[hBfHGwK^IIvezKvGF1x48sKGgcWCjW6AlKHboIEv}NuMv/|t?oZO:E.H(@/5(Ni8Ev}_FSZY1J,j)COS(S#UyJ!o@9[wo`mWCpNKy3Ko~IJ?sw4(Bd=+*=oMGyCD5vV-lTy3Bm_94p^)1(/`C4rqJ9uI%eTB6Su-!n}FKgEh6BS9:YP7P!_?CtrMPSpw`wWBZ,Z3NwZF?}P3grX08-YWwOQc7|hD3J43|Do#a^xT*q.9M1L,ZONJgmDsC9T93R@c0.K^TG9,JEdt_V@@:+eoo!0,_PcfC(LzScXS-Q~~AevGc!og}SQ;TrmoRD;?-L8JLiQ=!h~B2@[ch:2a^Q%m,mcb;^Y0-l!}`6M;ZYo}+DrSj}#UYjUuLio,L#)FU2-@?*9aATSgcxcTC^;RS5^PrzmbKNSi`Q3+U(yi70-6l9@*R2q@=Du^^2SI,sK6pAY4/Tym#w/^!gc6UEi23n@Ts;L/T(bfe-K1[CO2ucGryEPl/_|P09eTP)4t8NV;5(SE)8QpVkIRVm75r7P2rQ*Pta_7x!z@YRL9S8`v7X~9;al;IO9NF@Ip;0uCP?n/X4l03YsFgSmh8-EpWYloErLCROyw9a3Q;laT!EYc!8RYm/fGEj*@P4XBVwD[)5wRK9VcI|[3Xx(5D2A01Al:pGh)+NxsJ*Lus2Bsc7|mN;uG7p,.`a,ox=iB?yEWg8+Cfs=8jtv0NOHbV4rBuqRt|IB8,.URMy+(XG1yax(Q05quXb5s5:-qAdt5.fseHCTZM;3%j6_iwfJMo6k0*6qT7U!%(zSq@Tx8RalALG87rm=}D}:fjoWmNsM%[*1e?fe?L3K_mlB|?Pu*Xzlfa5L`NW;2UY!Kg9vY0BJVoyxtx[K/gHO2R/x9bN08mC[C8IDpFu,EVqqIas@Ic1pJ*Myrrcgr~X*1GXvoA,R31J%zacwR8.`E9xo@kKIA!j#+g_%|)TF.`S;kU5d3a))VjdGB3hc9u%!qe3v)fk?qd0iscWEg-Y;W!Uk`5G*++tz7#y9Z(C,w!:NC-x*(yI=ZSSrHbGjH-*E/-7R2GJ~iRU_lcg#:3Bc`JBM5(V1|.WOxh5PBGEbxgRC%SE,buC*9-o-_a.i/jd!!_=?y3sjuk,yF5-NS,tcTmj^lL1MYQ@Mh8@ka(mmJUW|AA~0}_N*:?vTPJ7bz)2.r6Nr=46.h9:Y3rrixSEpn@M7b/LQ4@KD+pdmSVwu_.pLicK#Pj.hXDt+~g:k(96Sl=mz?@_nP8%sSINhJk.M~%g@BmH6/2/,M[yt%_/|M7:nUjF@OO+b=v9+a|E;ViKpR^Qc@5v2m)yKP@|Y?9!~jG4/;!2t2+ATI8Xcz2womF3.O9q*n_gGx*`Ozf%/LB2GAko2zrXWx(;B@Zb0Ls)`baUx_(k*sq,`E4Dv;R~t84nyDB(f5nvCu)^tOiW^~[-YGLRg_rWei=TyA~Rq#wbv+=aNP,CYSc_6aAsr*NkRbcDS?igXtKzLe_;@,X?=1h)kFO#+o.nMe.I5|`M_/3@b~U=`89C8fYQ1IZp2g-?F6WXG0T3wPize`+1|_.aTrOKanLV~d6rQOS/Ye4:.:mMw:6;q*!ynZ@SOI`UZPI3gLj[8e*KvJ;t,(%Z[=8WXe4^-v!q2P9/qTG[5Q|G`ZPu?PBjcJl|wKUT[Ps@B8)pGjZ;D(eTUy|fN8kOBW(v1Vd,L)M;(,@%?Jj}+U.4OHa[D3@+}kGcJ`JeV3CGP^i[d4x+YhoXHL8aZlMcjab/B1#q/C_wFLZ^FFl47kD!8FBIl1*rfT?N,,:_*Dg:^d|3xk%geH}o1XEG/Dtur7Qi4:3e^e%,mxf.E;1#Q-neWRUZZE#[3OcK^sY3;N*JNtWjCK=`,DYp-_aTxW8SeHA15~tG;W6Tek5/;Le6SktjA^nga33`fFCr(sh7GuNTf#W@ZP|i#/q0rNuA|eGS7O;t,bljOH=3x9d=4?f9ujNfBxYM|9cC!60k(o76Xz?k%W1UdR}iJa^;~q(J.85F(zHAjFB.}80Wt/vZ=h6^0A:2~xXnEnE@XlYXf-pm;|!c|1gM+71^cv9f?afEcrhWtf(4Wu?dow7A.,uIz~QchVwE1A|5V1Q-rU/`Xe2#Qj5OTil6hjn2,k+`+%sj}/x~!,nDmckpe13ExOhRcxl[*X)YAnC[8V5wp(wtj5FrFD2oC=^zm?QY#`%(u`)[F1_G:PyO[tEFWIH)Y@MWQ;9[JXb#`5nSlb?X!IESX%du%5SWij42FAM4}a01q1^c#Rq_*/^c_+ND=my+ELd~/^:_(GMM?RaHQt2V0FpMx=h9@#H:HS=h@a9~4eUQYcHyIx%=plLNF0L+0e1w;a7Ba%LYiTL_To==y%cRtB,g^dbKb8HEoPz;txiDYl+H#8m}ntwD990(=.sE?23Nn_hj:mnSK2`B+V3AdfI)rX_~;obcc`O0^u/_W?2Afdte7w#O;3/;b%rx2HazRgw7yLjr)!JAdzo*m88a??t%r?cAHL/yc/ZA:F@f5?ZYLZ[B5b/Cz7f8lnG-aYL%A;+A4)Mp=!+w,~)Q*~=HKl3;pRme[fNGK--KdaIKAdn~dpAVF_jA.kMX5Hj.HH1DM1Nm[^ZGzm+a6p||+~c^W,6n[(adcvxXG!tr|6RcvG9XL`GVfGxfhqldKdVW5qHb}I[Pm#Lm(UaBfDiG404!wtLVkdR[mYwZ-;rirMLw_U=,EJZW`!2vlJ1JC5mF)}4gXmWr.V1j1QH)2s1kX8GZ49uVB|Egq6i[.W=br..MMmyETH[Yp@5WV43-m8qTqsoWzjGl+JT.`aCryB^E?}b|6BY30e(g8NKrSEjlT+x3}IX-ex!hCeO~:#3}y%dI^;j6*_:LIE%FHg_LLYBeh1r0`~OedIh_Av!N=ejuBlSHApbX3-I4_oA?^_pNX3TL7c(|QEd,Vx*maNH2rur:7BSS61xkIh#6+K33/xCxf}_mujS:[yxCYK;=cXfZ.m?Gb`d@DHk+2jQyfYVw[3xxJOUM=oITavU--Zub0u=_lD},?5M0`5OkT_:j5GWNwl^~QMG*MVMP@w#e07)KQT6GFNieOmm#Dy9Ld;Iyiq=G2XwCOQbSB=wxlKkxYY8`bz,K~t;zWATfT|t}Rg`ZbZd|?w6QR!m_.QI(+9k}b!rZ.+|uO^.I[A#sNKTt%,0t=}nnqE_h6VRD70aZ}o+Uc}c4Q_c/QXeU)-X=9Gf;I7y2eQmD/lLHzDD@=v+?`pQwOp:):h.6R)~OVN*,BnfDyp)apsMISiZR75:FH!gMAGFSsu2DqK}=r?,EV,qn;(Sgl5Gb3RDw,7d3g|fCN4Kh=K(.zuSIxn4Bcas=sL!EMwsISL)qv@uYekER?O+ouXCamT7n;LE73m2YdC[65*vt+i-)jRj}e;MY#M|OKDh?e?E,*W%EL,BX=~?AjnX^M)1ia;9D-~vZ|T#71#MO2js(pYzBJ!Wks@[kxhZ9~3,EwT8kw9a?l}x)OF7[:!C(i#Xk)o_zWif(_4.!UcHXwI3OQqI2Oxqp[I7Md3b-o5nagB0(a4akCdNY0i7[,6yNv|}H?HQK:lBv5v4afcLT/wcj[wJtC1ton8I|xcz2UFc?EDWm/H-o9Xw@LGU/9#qPjgZLv/rU1Hz,-Wnp8#nM|Z/b/^j5+tQ[8v!nk50LhZOQlz^1spZ}A?J^?b2)Nmk_4YVjk?II2@(HjT[Utno9S60:lRLwk+Nk?x?lK1[+fI,lDu;jQnzi:(GPzVWi/7sOr,zN|)3`5+ZtE-EkaOvGlou4bSY,QxhKB*Zw`C[7/hQ+hQg_qm)Smsf`vzZ#6cBZ+xdFSh=[0;l3sk%Pc;mv5:+qPeJIB094q80X#yH}lIN:!Ndkhih4(UJ,_g(vl/;/H`4m5T}cT/My-C_omG9A#=*bYYWU/Ep~9V[*p`/EO8AC_vzj:,gsNur6V~Su,iuY5IJE8r.E[!x5X!xT}x1#Ze)#fH@!?.,/CPHiXzfpR(nJ#ma9h^VN*|XJ!PXQXG6f01!u_Qbb*z(10L|s-.lF#YrTC1[NjGk^m;S/pI|EwVD_9;OQ+._1|6y`7hG?Kbl++jS=cFRG2*o[#+ff?B;`E2wUY@w@!VfVs0w5HC0PVMNai%#E`(jH.Kfp0?0~RP@|a3*T2s`ol.`~:/@/1D[Rl-i)Qa?DO[Pa)P@DZ0jM:`PBU(FyFGH*:;L+_t.6i#c2wGW`5*x(fFwo(P.yX=c02KR+O!K::`9_nkyAGf0x_CJJ7OA+0?k#4W[*}5!W+7=CnN%JWgtUVcyPs(Wm44FE=-KT2DA:!aV*-(NHe#XFLs-1fJCI0;usnWc@dIgK_sL(US:Lg8AQlod*(I:=lXHec14G7@js*@MK:fIC.Behi/~rP[b=bgewc5_/wTof_=%(Ka1wP?5gJvv+*z@lXOfT36mKy+chF@Uc9LAG(KR:F1%Uy[5J(IRBJd:HFd@6TJcqUu4}CS7(n2ZTw~?%|i*abAfpUU:As11Z4dY0-mC4Y-:jM,Y#,^rSwX`ZmaD6QN,HqYL0QHfCvPlA^)kh,b3_~D*EKwP_E-@P5xCl+PsLi)pgT}QDJup}f6A5daV|+6XaUpN32dn_piQ)vzK:b/@hJ/;yVg*t9Y-OLy2Y#vWWh?amf7N.o+h;c4*K6#YO7b*7*^}XAt`X/P^7|fkhufyXvaGeJmQgat,HNcb4ZG+@-ZcZK98pLy?xH-y9HFY;Ib!`V[o~p0Rd3j@rbhBG7_[E84uVyJUU~O)(elp**eIGZp~|:pHAT}(Mp~7I1ilN3FpQG#p=sC`o}uJsT!`qt-oF^!2A2/ihsL_XdSr*9?eGhWCfqBQwc(w#?d9_c%NI(EpHD?Xiz0|b9%E/OS*uCOC5y8PVVFQRUh:Nb+oXwIzZF7d35Id/9ey4|1V?y4`U)LTyS4`.7[JNLs}/Q0F-_-KM?g?WFoc9BA)d@Wtt(g8-BjI*0ga2.OmuSQ2?q*9kW?WQ)#le0Gc[BVFszdUA,(Lzhc7z?;TSlJR4M.7S8:#)Aoe2**EX/pp6V=q7d?a^#o56RKA:8wH(8K}(Vqih*K4LX@=|r75s(Zs=e`yg0X-reh*1,1NJE,i5Chv4y5,4X(k@e/B,9LDN;qfSMB*Y,xixfHz/4z:MzJR8nqwaMC_axxruW*`BdqQs1_nT)BThXHF.M|YrBOCQnnwYqFW6_/Kx2ui@2!nULBue_VS(POnGEg~%rW+`BvB)Q/,XOjEW#xj*CoOW)`OAcA^[nR=a3B?/;_8.0t?e|cf5h;/lIgo:TH!gd7*r^xM!CS@%vlYhKlq-JZ4A;LivK#5zQ,gUz=I=`-I~cfg=m.hu|(`OqnX82a~XJMx#U!RCsxwK#gx+PgkB3g}1iZW)UZ-d-PFrsL~CKtKwDZ20s^30tpJp6,vOn;y7n5;X;ZoUb#bk2C=Kv4^1rjw6|X|1q!5sl}HJ|vUQ;w-WR=DCA5xm*|paT-S@OISE[ta-@7+.BW.xV.(!/5YJq`8+Oj_%n^W5a+3HjTDxgq4yM06D.=RSFlZc:%HF[Uw_a349Qx4@p^o:8+qZSwI[^O9om*d^Jll.~8o}D~9,GOHZ4%i~BT|fv~XhH.P[QN.u|A~l3lZ*v1^l3RtXePHBgLln)#1(wN%[Cip(.ceg+|)!xz0P@65d?Rs.ojKc)mCe^nhUSagUK~[(e5eDpNSS?IPZ7bf-w*|8qCOuZ?axhjjp=9_(U^0Tu!3~)kc-`q6n(~pTGF|h)%[RJqpFSx`bhl!xWBxg#/k~.qld/A^,w7NBfvbtx}d*5~n,Tnq+JVSf[*:Kl:ii,m9|En#cQnzV_G6+sB_920A2=ke[BYJVQf*F0dX;sFonXWFrbtq2Ojn#Qz+;WqNrz;Kskc4is_K91JvxTpOrSS9kwY..)Dj?ssIB)2(/mcASoy@-9?s)R,dL4_d*E2H:Y7Vn4wDjt[V5u1SttA}RZ-!e3~,0o3%Ccg9Ktqo5*f00Sgh7R3faB=RGdyV-0G?NhkENEu+DC:Mb-T`P;rwwM1eU77;pL^9Asgaq/=tQ6.V5|d/ztSd49PxcC!2jNvxP|Ba5ZT_xlyu}!O=?Zu!Fly[1JD@R)deAta5`oid;1lg4;vzznGnf?-)Xm#Ld_Y)CIA10LY)r_=O4lpqWM,Z*jHi@p3*uKRM`zz|Rep@yL`-P5Eop4*Kv2HH#HY.|qGY`XTICCd-u3C0t~yY3[D#PsrQsCZA:KhTXvR(i;)|F%XrfUBg,fEvQIt^j,X*g;7#v*^6yRo}gp8Ca3BY25b=|k4e/okZv4TTj^DRY9Re*i29FhmAS-;c(#BmmMhIm}}+c@V?ArlV..uk%pE9mTrsjkKdhcgA/vjC5KIklfcQ?}s%mK)*Z8ESFaKo_?5d+DQ!1Q+6%wfk#E,mDH0S6_qIjlB*%gQ2cY3^syMnOU7H^#!F;p)T=J%m=Wvn/GsJiDX)4JLd,-dgd~%i*4G`uKi,LJlk-eh0@=D@:h5#ZNR4En1naHIM+da:JEmq00H)XKQFuN.KPnYWq!gw(ior1[J11lBlW[RH_khIzUe*6B5DNGdcP%!1ZQUZOXo5q:F#oS!3KAz4pSmmTCqRWT)T}uYBgVTT5l/}o0v(pnF1_R_?8Ag;Hmv..BL@RDP=@r(,Dzi.c@DZe4^jmsbRb7rSUb9Wk%u@3`.udi[^!.KYGA_MO|wRHg!Zfzx0sogf*+==%R|6nGad|b5uyIvE?z(NCtQ3?8XZ[!e:9%,84qwDd)lUz@gs[k)vnFszPKny?Inu(|dGzK4vg8%1e8wn%e#5rSb(ZAZp!OgMt3Bt_,0ArHnW=`:|6hKYMEMGk.J:TvToa5(OwmvV*JlC[`[UVX2gYe)YeZ83+(T^jM*P1}CJ9e9iTw35qtdKgnU!s!nkjF1v!j/jq2raA4=+eC4oEMFOW8ZfF2@t=qc.26^Y!UvAms)s*BMj@tzo7b!pSR0xAD`q~Dy_x8jOEhsC69G`O`yU.6.qzm`!S0yr+7P(YFiIpf#aner,iH}m?QU@7+3:bg}HDsw`o)A=`s2Lmqzf7=jDpZA@j5nHL4RW~Cbaqk%LxfmT3OvUg`/,h6yJkNarrTW71WUdh/i8I^L:cGA%4FHo+gs~L76t!hNlwNn_V(pw7#U9cuGUn6TMMlX[%tVR1js~UJ7lN:G[VEXQ-[HxfdR|5mWAj=ZIy6:_(~2Of42!T0n|VS3voeX0tu2Yh2GHP1gw%2ypYA971u/Q?VQY?M2T,S!%H}/FdteuA?DBI-j!V.YQlBto94rcOF-m+YS^N6X1C#uy)^Jc[2yd0:c,`dmlzP^`SVxw*+mX**usDUddNgXnM6pfsdn*#)tHomgMx_u.Z|yK@S+d)CPYL[mn#Kh4G|5d2#EI/@t[(.-SYpC=l^rw_0MJ6jq4Jx3f/LP85TjWY:mp(l05T8sc2`@+ItQV#g!Pm*EBd}e!l+*RO9^k2jD~W5`uB(pLgS--#acoqxXGZ!XBje`9ov:Ppdz_IX`-Px9N2t%b?|db;(H-:?ZrC8wC)ndR6_u[O_905|WV4.`!16+Ra+b,[,,vyV@K`(+~%sp!TRzf5d^C+.mP0XXH2c4NBYGctfq[-6C;~JP-[e/amV#15ftYz(DgJrAoLHCBBGjo0DCrp6ath,?Tx9Lf;2pR!#X,UtCGS.ewgW1Uf1TGLM(?zDW2HBob5wU[I)Uru}(lqH_rKP!nC(w_yXV`ZoQ3:Q)eb8w-a`xclzRfkZv0m=^#SLNtn84HPQu4AO@#d-(~iK;=!4MKwhR19}bfd*d6)oE^)q2d2r=.qTwiR[,|cC!nAom#I(,VesFjy#t+;di|d^Pu=dN;[9~vJg,BI)%#DJpxsqYuBGiG(R#(=!?tWj)n1+t@pyb:tll09T2WCDSQAFa[v=.OYXubU(UG-hRsyIhMn|ZDtJA^`J+.87cn1=n46_4SI?CBYad!Y}HDX(0h|5}r18l`^8,B|e7L4~md|t64QD!DCq1fJXvUd^pVF2AYo)%A;sRP:gf3?vKPSrPl2pmR3,yo|KH1xGJPp!)~Cbm`rM3P3#U?AXvAqq-08T`63eMR*Z1L!^94wlB^nJSW*jMPY}j%[)F^;t?FnF-rK9x5h8T5YPHD1/.F4Anv:iUFAjgUmn.`q6,,pjzw8f!M,mKV?_v/AAw2M#A,VOiz~Y0*)FVUnFj1Z@^zh#x7AuL+IdidMgPLk%hxw%xRQ~3a|W6:MB@IcYgcI5xqwK=Nk^QimCzrTQ1N#A1oMh^(p}ml:o27rYG,4dcJ+~2%2AFJmHvoee}HS;b-8zNW!ubWrcytISEpJqS@Eu[mTd!FM8?x9EaAZJmfLBz+_C-kOlc|SvV/sF8/b=1Ps@F95.ROVB#*KqQ*=xA:cUyu7E=[ySg}gRX4u!2Y~|f[WbHIO,%y=9L7d)faYX(M,Df~_Aqhys*PYMQkp7LWoY)jp*W4_NbFO}MdQ)~qhng,tJr@Zcb^WF9~HoMGsdbp1!f#5?92CU7w!lo-v!R=#b2+#w,3-Gqr(y.ElomMdEOQ8I6_sw7QY?(+g?P7z8.sfWf=`vMMgn!=_rx19lK|-NfsmX^v7AK?~T~K1#!RjhwApvU2t6S!/IrYK4*CVkbrTW#xQ.1S4IC1SA=,Si5oZ,Ut4wdZ|LuW.v-LZ_WpztgLWfqGu!+8,?h8y40`6HsA/%k7;ii:hl~C[/XxRw9dv(9[PhfkL7WiNcs)N)bcSXIK?q~)mql2?okM`)#bIg~u-noy9(l)8ntX`fxKVq=NJ@-h#=P!+@-t*kJ}1uqyYCaZSS.q*M2tuj#lhCDk7~FeGG%u:eGNilDym.J`XITil2Sn;33en7^8it?EL*Z`fuGyT45O)QuL7X[`v%sShe^X[4G%v58(Uv7rT)A8ZxaW#*UWSi7Qd=b4@S%3mXwlgQLpvAreg@:5pA[0?~[PvnPk*^xM#Dk2+S`9PESo)-0|%y9Z5Vn%Z}`Dnrn_dS61bg.GIaFBWNrZ!E!H-80mz@y9L03r.}mf=/[SehsC!-9jP.Hd,hj8IgIsg=f*c[Y_f*@rbpAl4UXGxd;UFFS6?ekTp)KYJk.Zw?bn^H8fQ!4)0XiYsTy^*_*[IRXnnR@bJs=2,(%:Fmu0p1M.HI?U2:#m#Juqrn+scYH5;o:J?UQTTw}tNmd@Rs`Rm9n%r!@,j.BFZEsvKO?uP2m2H2@.-DfiAjWAP@!#5aO/A[RMy?y-f@WLgwn^Nu[LT62C,FoTwVqHQ3-?1.iQyCRM?yQb.%2hgyNd?!713JOmmXb|.V+?L(-uW+Yu6|=,*Ue%fq3!i=UOyeQj+*J|Zm#X=Pb15,mG9fE*R=O`ubXT6q9hY9Gf!T)^LN54kr^uXVYki[-l%jv(XJ`1?:f-Dh!77^1cU*gsDpkwUN@8tuCtdJnyS}2LNbJ+Dy*I=jGd#;)pf,-e|^.Ma3LMJEi!|u[TdYIcK,,pKMrT_%88:oIOoMKAaT%gKd~jtoKmn7WRWGp!M.K*Cd`YoBBJLcz).z2h|=XqU?5mCs38eg42T=rIQ#Y@4/hI*Y3Jn~etde=Dd:Z,UohZ0haByyHHUUI#v=bQOWelN6)%TY2?Kz_AWs?K,PZi6`DalRe8+|lbTG/TT(HVjK@%I=9?xB9@r`q#NUhUYo0`i_HfeQXvX!#0qtk4m)jl%N#_3K|(,o)lDIfRYUzdno^sa+DA99B+uLDD~VS9/m*24RW-L0cfcFJ1A(}wueF8ucA*|6rGd,z~Tn,m6hZ5.h*#dTX#Y*.GTo67#1IQ49nzPPUQV=b9ZuRTM2=PKB?^a-PF:vnzVKa=0v5sA-WsFxhNco*Xo#iGHl4b=eaC:p_oUqyx((rnycmtS@79ooRH6#yFE_q#B`hX.x18vCozN0+Ey;P`:hpuYx`dG7PHME!cJ-L:al[YHzznj30v).fMU,b-HF!rfEG7ei/e?iz6uo}=A=(KrkqI`s.d3GJej;=1#GrYXw..CyQ}8n|%7ZMW(fCQyJoLupq|1#`yM(T=UYH0,r@Uk#J-o}-5TnzxFZW%BnwE(yMwJ|j6f^g;xT-LV2y^6J/a(Mm.Pfxz@SnUwaZbB^ZQJfW4`yrJ1H_pKihi|3ql%Nh3Wqz|V}rLS9T+_y*9jklkUTRChQ-PA:!/9EdlwPqN`(aT(NlFgPhc8zJ,ouGAJP6+.U^O`d9Ou!cu;fIf!HxM~?MYS/%zsk}M;*Z:WVz`XoZnnQrYVBA./FNU-P7-Kp/%[We;td48no1W)DyT8Rv[Nk1XA+-;mXMjrvC.L~5uRG7ZKH2ycEis#dB:AVY)u:(3DVW?xM}I~Ay?6r+aKE2b[5:OcwfiFVcQxo?OqqQ[@UB5ICB?[V~-1N@wPox9R`wV:J+Lymd;BVsN)4QD~jFia@AaIb`z.8YzF+N*jp^!R.vaa!*O8#jbl@1r::OGUP[~*Z5c+aT,*WHy7u2|:hIOLY*XWq!c/04#~U2C;TWf7YO|z,##g1[s*vAFj}LU;FFpPZoGem!Z_r2-4M}`-6(Du,T5QQ;Hq=bfdRQE=6O0(Vu9DpsXo:M2?MeH2/kIyoQmnZFd%8hFyh:}DJ/E1=,E5y!|7aI`.@!-;.adimu+~(k52`SOCd0Z)YviF):BM/2;N@;[`ofGcRKSgf8G8h6uZ)I86EaF[SJL?E/M8Ap*nQx9c0_ir_5p|8,/+!V5f:%62mc-dijx0J58}V2-}(Pw5P)SJ+VVfj0+6MD[`DC5lzmd-3amUE,`,^JNGys.0[MajbxP01^pXgpy@Zl7Nr!0!N~~89QCB1hcin@V_(-^!)p7}_wU#4f1q#Gcp)I/#:^=BCToeI8m7=1UsHjgxs7j`,nhGkJs3IaKMk,~)xt,TfT+|*Ep|;s32D#6m6OMmTJj+`MQAp-T,fPvcb;TmPj#5ldx7;`,G)RYpMI;ncOu`Wlv?DuZ`55x)2@ued!0(1d,d_!XhzWsd#F(UtU-s1Dp|#oQgcHTjQ|E5!,muh68/6c%fyGCvEH-F=jUF%::j~5/hAJ[bN|hkU2B8Txn%HkW4?1?hu_@RIG@#!+:~NULaO?Kd,1.hn9y#b6;W`;@5B0mw*-D7pks@^[Lx4n?)WKVEB8=LZx|j:p=Ffv?crvdd:@)a*Ul6B5Ug_mAg8:hJeQ@0A/t~dg_=0s!=8nIsORr;jd@CoLdDu!DyVsmLb:8IBOOM8Krp:Y-QWSl:CO8wBhZA27;SgSG.5Qg320mUJDtnbL4nk*~;mp/RE}wSni?jo=o~8x}f:#U46SD%X0ibYfl,6nlX#.rQ4,eDZAYxQ)jI)vy(gCU=*F1KaB9DB/v[gJ13P71^K(|aq1F.e@adYb?UO~o7[nAw_VGks!Nm~5c8#YtYba?s6(#^UoT=f?B4Q)!p/4%iA,mfHAXqlkmB%T*P(wg71*KWmB_|.*1,DbVFahm,rYA=o+ZiMwZYo|PBOr^7%r#a~/3AN4b;k*x:!KYR5^84vFa)D.tio([17?NFCGU?E%!a)Uac(.r;A%Rm66H^x;o|?KWy(C(*jjF+wWf)_Ou|_9K%a/R=2N_OjL%K+A#W^QfW[rv:nkG~P)2dXVytHJ[[P=y@e,DjfQR4y~HWbvh_c;UwEfwU4PdxLGIi_L}[yz2xlr,-VR*5QC.K5ObgcvZG#vl5LpW*s~sI/*^AGLp^KG1SF2UY?7ACPhVpVaPLKkoh_nFm-CQnf6KPr);J^vrsL,LZu76J4psJGf*I^}SAscxauxo~9gNXaxbRo~M0mOdZ-28v.j,pc,wdFC[sQZF*MINANI+ZvTF-eD.++nCE3iFny|[5=tkh43Ck+4Yfhe1zfm4qQk02*16X=p=QZ2zgb6/JwWg(0sWlw;a.VS=8j2ve!wg6.DVNzVSgOLUk()`;3pL7+9Fd}EtS69363*.43Sbl!FV`XHv`wx.j*8@,c7!z*#2Bk=4pSYNO}5EUaVFqHrGts@:%^~C*+/E5U9V.qd7B=9OL!u/b5h}Eem4*[XQt1n1g*wz872Pc40M1j^o+`;6hRrMFk2.x*mDFBCs3TkvGW-NPR;wMI6%=Pz`gBOUDXCIMk}Y;k~+vQy_zb_RQN-zeaD9=,WWkK@|R9SJSm4:baYSf[.V3.5j50YVRLtO(WT9do=pF6lS4;6vj-9m~D!JhPT`^L+SPNQ:Z?=_!?,H4m3~,6D|jh;.+/=2S7U+eJ_tr5w}q|n())C=%HwSA!vpUI2@:SbC8}-9nYCs#v/o39mw}MYI|h/Hj;p%XXqp.#@XmnLpe}@Ac71MMP.D.r+[R}FUo`2Lpcqh%!V9vp*`@V94KZW/;+nUYnRaz#wC*xB=5U)bhVVS)g5=d;O:y6JVU*5XI[5j[zNc7NheNIyPQaetG8UHOe2(7DsZ1ipFDAk4sDpiSa`s=amf+paky5.1T75-6zQ4;Vss#0RR!gd9S3^t9,HU?^jX1vzK:9G*%zr.p2,Af6dWA_HbQ|G4+#Oxi^4L1-b[F6?=WclZlqXCY3q=t9CvV/eJU-df!mas%SN|wE-1Ge?8!JBc+@gUFy)=vn^.5-P*4_S3S!9,iL+u99D~%Ds*s?0?1vcqFZ3VCC_,hhN6diuVjycBA--RaOnT)SV)C0a?_pGH+UjbEc-yhPsBDS4,j,;I0N_-st79qOvL+J@!Y?@|`2V}*tGKsR*L9ooDqCb#fTIt6.`2ekq}0=|YL(v(:`be~?73=*PY39J_f7qLD^5!#V~n2AH2|`BW}ks1Euu+Q%6}KR=ea#VMRTqPw-sDuB0-[:Wadpu(1xqLIo`vE?!*c2MUolNQCY^R4XR^oSb~C%NVDrQE+U0Uvts3zUNOXKVvUxT,yMZXQiejjodx~vffaM~VEw7=?r@XJYL[/2[9zXVo?:*b(AY*qSYRehbXCRc1#ELog;+M`aI+7d%/2_ADE1KY5jVuh.RDSB_q~nLq}hzbkt,)Gk+SI!U?#:3[Xq0;rr:DBBS:8wkQ7Cjiw_u5h+QbiQ@snw,f}^0b!w+CCPgv~nY3oZYF@F-#s;iVaHb0(5OaA3rY|cIDgq`lXQKRBeSGe8OBo08bLGk;a~yj3u~w:j:(rr*j%6%XAyqy*U:.bb^yzmMKvfY^8VbZ7qY@OIfYs|Es!t^~,|/S+OF[06xPp||uV[lo2ks4WU-/}(!h6@?r^99x`G@?`27+Q0A^8T,Vpr^ol6E,qe@^dM-oL_aU0!1b)alj3e|HPl:Z=yo08~(XU:.5B:MY#[K::HIE5VB*^5^jFPl3j+.czp)7==wGO|d^qA3Gpd=r4Hmn,)*6qCeey-2VvkFc=!cOxNA.=Pkph[p,#SlPuN}v,sUCeTJU5Au4DoM-SSFW.+w9r}_T9_T?+7do(z@:NA=/7Tf4ZrQ_Z}3!p_3m4cl_YF_47!skeW3RGbfp`g9GrYDQ-^`qPGf~X3x;:bvhB:c11b?8p*jXF=t:h+lCiHX;-`u:I/xf}EL-F,)gG7(Y~P}0OP1t6/rRtq6}WU|D*8o%zkzvA-bLv)g7zP|nm?iHealV0rR,}6vqj-6:h5NfV%cv_~8?r_:x.^.[@`/sfrB!U_U!7[O/Oiym!2JGF8!kjIll(0=5-*`u*4%1CGl:2M+h~6hO!e^|kMK_RZzLPv@qOc(_o=mAZIoyW+?rFy9.T;|z4vs-y/y=n4xx[`[N~/41bs:jOMv+;(j5ep7A,cO2IHWwre|/}*p^Hlm2~t6w)(M(uB39I9RIKqc!P``[s)U0HMoq.:^q5NLI5Eiz,LzBWCI?b+3r/fk77V`4F7L~1nx3#XR8dEX0mL=3Hd`o%IfN;;(43Ln*E2:O2,~gKPtU#|arF2huMm_Mk96Kq%2bA)fl__JGVL|O8UB4h!f;=n_4ogt@9z)TSPhfPC[l`-i9|tvxDI;8/FUAclD9PqARx-!a%LoR)``cSc(?D6#Y%Yxskx[M2WWP:PptI^)Q0Zf0Y?M,*NgWur-KrTN/Z`[1USJ2I,7*Kn(puN=?!?vj~HXm(2%XFm?K^3j!A9O50BU5Uo6k2y.r#q9rRZ^tY5zEL-xJH77Rs:Kop8qN[z#,,@`Mtr|tip/2/GR`;OwrPq,tiQRC)!K%d0^RU|Xw?Xg1oU61KXnr2fg.SE/~pCpX03`vY?6biEg;NB3CfrP=2z|[ApufI[h@R_I0-t|`M/Y0k5d(Mf4.?`Jdr3uq4yJ/+Zq_J64%c`p9(qZgzxuR|@tSIQZKxB=QV[U_#)J?O3CQmFT(=qLaSy*b+B3X}=rVI+JbPFGqCuJ7AEb=a?PY5`D+j+-?9bedxOsai;`w):tz)PMCE`tonekNT?k23cyi6pX}FAV1O51q+1wjCQ`qz!T?4=,zHELZ~t+DnMn%ZUF`)VLfEm:RQeKcA+x!7aX1@w;AYNhqOHRhu;hs?D0pzpy5UP@lexK@9?LkemZN0Vmlp3N?G43hoDw1.(/h9j.CW#m!9yO|HljW2PqpL)L=?3nt!t45dVZsEAbFuw6N.1VPJBc9^8IF[YBZhY3Z;12`i/Ks|SX+wS2G`8GH_QPds(m:ALP4mj)MBL}o8bO==1LAfEzen5Ie8cf6tX~Z?(wh4HU=1GwbP@8T6p~yj~C!2%O6Q36:PgdoAaAjV`QiY*d,,HEmtzo+b3HPw=Jwp)n?z_1zO[+v!T*[DQsD=)wami3zQ9fj^q7EBg*2Ut@Kcx_UvB`B6`xzOY7oq-AmS%szo%NaOgb;BOP5qjCyZsJtO_yZX4~Nk7E~!wpGVX|BTB!b}go9vasKTzL%!2/Nx97E(W`f8yYy=av#^wm*0Tj(s^}SKyx|E;wm|VCs!heVJ.rC0,6JZa%ahruB`~MvSK`JZUfvYqHwdNx2gQF2qR74dLYLbN/5sCwf4UnXnEBH2k-?`9|9Gtu-qTFxOV~B_*j2uN!.@y~kiLQ2U)YR~W.+S1!e;qrz3(YPGUIY[QCUmKYAjOy(r%+6Hf@4P73MBWO(qeUMc^9stInw6S-^adgc?fv|Bc6oZ[PUJK_u4udR^(tqA},8fVU;bR8z@;yDzI_:sF3Ua!2Q|r,YhL~AW-x^uX+dhj?4@`Aw6.iX3b*YM#F:C#4}yQIYj1m.ZBvEevkS7--u9,=lZpxEQ9~Ao(}y}wa0cU1Mabm=qi,7YCLx(2,iFvQq[ay_n}TI2nram?_X.=[zzH69)Oy1KVWm3=fE4[5Ai,2G41vrI7_8YPc%FGxv_rybLRcFwl?AWuXv`GASp-BYhM48)Dwq%cQZ!j)Ys=2DDExVl/)7Gkn6Yi,Ip,/%:n,3+[m@2K!l[Gz2~Ce+dKWfgIXQ;CuNaG?B9W-x*?v,4*FZ0Ac8wx21y8B5SK(=kWh%NtvH:2M1~[IX[[(H-)rCx?[YQDPhSTri_.;jObMyEKgBLaORa}0SyU%T^WpuRWZ8`V![*m)Z-:1wIL2/T`E:4!iM;ucUK0-v(loF9|IrsX??hOS-.OmVw%mzrK?Y@SdMRJfo-7PLMzy9oT+t~3LY38@+!QDMG=U6*rj~1TByiwXnNO,L,BJvMmGskCs##HNGs:NfYh`Na7o!N-R.^2W+p1Ab,8%;:%oTZ0-Sh1EaPdjyEA1izsUb),4JMyY_h%8%I}_@^jg#r}ejzh_)M^Qwm}WlIm1|7cC+xnEh1Vf+_?q#,#3X4FP,[e0G860db?=?2y[ti*GO%oTUG.WT7[vT)RaQ[V;?p:B3pK`u_^REMVn8:0e}x9ON+_`4VnP[@+m|AaQARy}g)=ldVb+LZNGMI[T!WSSO,|Lv^w,N!L23j.O*)Y0^#S.ZKew47ep^kavzDN2bUtc-KwyK^ht`E2`N.,L%ZLU5p#D-[4,wB(@32qMIqCrM4TyvpNOtnT[=T2NtHB`;r.lOx4:nX:KRxdFqKX8*9NnHN;_?yGMEsNCng/Y%*`UyXKhFfuR.q|l[Rz2*13(9n0B`;uJ,`ASn4h2Vuh}%v)j68Y3pvn!mpFxMMYAY[Dfjx2-(gYDFJ9esOjmpa!,vDeL0O4KNPh;D(EKIClYa:re:?bXAeEYmN?`IBe2`ECe;0jQ!J:bw-Z3c=wPH}Oeh4/!Ap5!z+!hEugVsYqRn^n#hHW37kg01mgHxo1VTWc|kV8u)RBHecv:H+rZcLD1lm}TE=t%csE@U,/%21dY4vb(7X;P@u6O@(}lP`y*ckk)!`eQLT8g61D9+-%t0O5zGC7?()xp-YpOqK)_HB@_w3@LPLz}:F/X(x[J53kVEcaDEP@K4nU:|uAFu78[Pmx3!k)Bg93xHkEpTI9Ym_hSjN,vOo`)TrR?s2SyK0w1iwE;YDNNO=M?^8xz+ApS@vFg)Hlf,T^D1E`0~(Cq5,frwNZ`VPKdD5[O9-bEY`K.5Lu6Z1~jA!to18gIiKI:%DQ(|2E5g`ur%bys@;@eK(|41i6L/jsZ,NjG4}!v-0H[we%(dVu![fad=VT=0Q|fkB8Uf-fVZ(CceoUZFGtU.OTiKHfZqIz4}h44Swcwr3}KWNAcICgqN^s^z/p%ihX;GWLeh;sl/W;5hI+yfNXp^3~cBZ(f`5b.(4@m?-7z6YgiZ`G@-_^JH,H7kG*wfFKy_BB~FxI1YF9f=9NXg7b[wQGom:v%hk0uLiYAA_w/:;v/d^EgD4|NJeHbXvPVPde}289sTYpKxD`-Js}S:MkEv=fVQgmeC!:V3*UDefzSrW?Ggo*w03L4G!@w4K+,/8?(PtGY^E^%4`?P~oF8.@SoR(NYq8jUU|8UAdp~/xhhGVyG3E3GsFH3NXOZe}qrVtU5kg?gu@nzp#@_,FaWy_*B`^@3WXREsZy@+943qkZKjZw+k2j1E9MK3Mg+YIm1Arg1c3;PHHkMqD7vb.#zY!n-oUxG3NT8^.wz/C~BruukWHkU#ClM((1353,L/eP9l.p~=2=lA:Cz[Bnu;zTR^eaenn0@=hoH((jrj1aAP(dh^V+H_bDv|1`SgFZ``ETm~pMTTUu?_r?9##b7A^WHfm=IKY!vb~b(EYr:G,zBzNZ=ug;+Rsv1O^AU`psQ4bLrjeGOe+gxB@5uLV_~t`F%gRfg@`L3_pY/9DRc%qT/2^/G86-cIMoP!-!IdMshJV-?_4q2~DRUAfk[=f^WjjYYikUM8H[hxda3nM5JgF0kQ^=qMBeWo?L|ph4lFF;j2-sG/!q7jlSPow?msDoIUKvsmfj_d1A#R+|M@KYF#o!B4!dvb@)+G/})DnnEpRcZ:pKt8}r~-x)k+pi!T`%cUt[Qe5?ojzz[izhwBIS.KF1s)%,PML4~y!:Gt9K=D8euf3zL[1R5_5`cAFuU2M)Im;j@Ms1^}`Ye(bOiTw6FdXtGBMC(/[Zquv|Ut%lw22VijF+g|+k5on;%}ILVN.xaM)^Uy.CEN#?CgJ/XDa?umP#LTSor0Cm![AoqlV0V1#oS6lKRJg%+7S3vCWCnds6y)j+2P;LMCQ7y[QLa8?TwlMm~mCc4[I`R,EY*u/@+gB9z^KwK+H4;U0-nii1d//a/Q6HvFgF.vF2z86-`q|KAPCi@cl!9I=GzjN8x=riGz^x2[a2@%=,D[AoIW;-K@A^`fU%a4~NFQ:e+D[_~Moar?cQ!w#`zen@XzN)0W,3PB?wM,^41[)lx7tla}X_Z5_h`pc,bkQ^5dsdd63;*Y}~+rtxpQ+;WCdRS;Br[wC`+2V1Qh#k|vaNO9,XX[Fvk=5sU(atH)gD%lrgo3`XtcaMnkAH%rv2fMT`tAW(zz|n@j0aB6*4N%iUwM7L(1q6V/d=0}rBY6Vt0^1miNmFjYBq#yVig%^mQ|KuBeX@f/-?6TAn}_4V:PVbrF7M6gNA=/)*B+#3`y)uv(hX[1MpVQGED(Gb[l6!)d-0Em[I1m=0hmX~C,WIEWoHS35Q9K8ArI/^kIPH|mU~qN1g`X=4TB-d4zL1*CIcXyL#XR=34YO[GdNw7_EvNlY84BUa5me!aN12tRU.~3@ATR0[^nW)frH}(CWV4-`PRyEa%?,D7084_wZTeEk|`qu6~S3fZkqz9:37#=KHufWn!GtDVEM[!1BBs9l5z0#l`RM}r~7_J-+,MAX|7(7NUGulM,Lsn.qoWIL(#.lDRa/B70Ibm2!nx4YG1JT5UU,d%g_:+nI3*fdlV0QFU_0MTzMY^Zzdc9GDJ+cA(m?s|IgPH3B3Ls;~;?(Lt9ESG/FEv7@92p23PAWpYS_3v,7qcks2YEc~,vy/q|)hzti/rkTw858TCJzMQZ!rTEHq_^@r+/.Z.`zMAqlMBF-9Mnok/1)V}+gpV:V}|1Jw/fv23l7?9==xO!bmM@uh%G6tmcCiA~p*f^3KoKiRgx7FP[L)Xcm1g~dA.(9.pq.w^@8~(,ul#i?Sd#t:sVn1#^^h,z[DInNF.ww!^gmbx%(?cyKy:;DkFir/;u1D7!_=,=-U3DM_X#yjI.-a--!=KBaLH#WW`h)vWQCyqyb[%?F?J33nu-Q7(4*chvLtH4P*rw;*!i^!Esd7gpOZWZUdDpg.Z(;4K`5#d3z+5Cr^N%3ds^)=[%I:=tjROS1NQ6ZYffqRhK%W[+(Hu=Bnep-;g1rW0;uH~_3Fq8*!-8N8k1*-DW8;,sK[D#wpc3W@-sCt3^Qor2tKL5hyW)#oxfw@J^fP%86%-x!P@XQrsMHyD28Rxvp957oF#5YrF2FndAi+z!:70q#e9Qu=.|su25PkH!(Yb?u-F:z4cq%tMr-Yax`NS+az9xZMn+2FOGKBX_z)J*`1BfEWnFo+nu#Ei~fu-Xy)!*nOp8kj;3Lq%ES%_,kz,0Pb:fuBjIe(O(vT!7l1rXE80,qt=_,9-XK*P-`FYWLz0pU:dRTbbBF/V87ZWR,#6kf@f)U6_ifg:%yu7UkK6GOk)dVK*U5A`_-nd^u@)J)O~3H,ZA_02,M,i%OiF3HQ`VUN5re8A[U0_dv!p^)YvZqj4d[4/yV/s9X/tbRExJC%ESxbQDNgVUHEWZalC1oLh.KnIv_-gx%I%mDAG8/C8PsOkQmKA/f*!GflW0!c7:|2wf)UsP2h6)e:#qh*K(@Yg~bqR20PpW0JJMDVz2?eI^3x3oRtc;3FajnxJd1+.`=%8C,[YXGjCTu1Oj8~bfwASvwJLVKKliL6Hhq^Q}}S6?~D`a63n+M=l`6WhC%sn|b9AUnrHOdqU1RU-^RiAVDM#gnl!,@x^Fbx^Ab4c@UYY9Q,vQey(Q`T+Yt_yNiy8XeqraaG_Vp^N9Iv!KcMd%x12XYziH*Yor@zOrr^E?PqvK/Vk%u1Oy`tz+@IjQb7*+;PaP`fBzSk5K-iA@:#~+s2P~Grda)ghKWm-#fR,)zUFOXfLC,M-o?+;Ar);%5Q1cz7muSpz|.iz%alOFQ;UO2myXV.3t;WyKE#:,~RitfXoX-=06=st,O)(=XV6W?7fXcjV1,RG~|mO?r*:d-S`tLFMfJYx2hUzF-t5jlE}Kkw1y/UtZ;%SSpyBlMuikQvnrD;XLcIT:Bt`blaGG7/vrkzxxH40v3(!YTCcM%b(cI:xs_EvUbg(b8^3D5IM=|p*^3UDN.z;=D98+p-5WzVD2NciX8|7:fTvuQrgPcqoxsNC6P+OIq;!3o9lvc0/j(Fqi6r5M%qt0LHxIAoRU7u*SMyWZaG-0=(uTDZi[=Nde!dt/rX,_ufbafHIF9^l`ms*|twhG%bl49F3,#[ZJ7u4#[##sTACW:a;~^qQyt/hI-!W4HG4lBJd4+.Q-bBt7XZ4kU_deKQP-A^Cq9mhqCFi=Xkt2ZOYjNEle4/QB;Tc-%dF}%uADU%Gz8,1:h|P6ft9Vph(4Rw@7YQXOl1TRkFe:NY,IdT=iJ6ugL`|RokY#IMhxEuFWiJE%2Os/@[zpL+H?3-vEm[?XF_*0(fs3ie9`!eTnW/01lMqU3S,P^[zg6v7M`9X)%U[%c_A)+xhu@rrvL5es`F3^:Ka9vwe8aB/J`f!9/LVN_dsi,e@H(V`5HSQI_XSX(DFs15R|jLOw+W%~HluDj@2N%9l/l.CalQ@dIm7*q@7MW;_Uc9Y?z(EN?EjiaWTrZ:X2Jhc.m_3,G2YDLJpSDaC8Q-HQef~ZOBQTO3^mjCC-(DNV^)anfSQ/6Hecs(VSxRdynR*s^d6Jt[D3tgXa94-SJiWd_N@fFAm!`3(*g7U)%9^gDU3^pB;z%).bWrIC6nrCUT:Z/Rwpl7=I|NnhNn+lB?(/T`(+g/jjJbwCS`h@rrAMlEM6zD+o+Dj..1+S,n/~_V}zINU3Wt?v==.nRM[/j?S=3U4Jj(TXVN:#69fO-r+JBjZoyJ~RnYKW4Urj0Ewx%zjDIY1VV|GXO?21PLUPl+PygIM8bH_A|FIjkZ~ju%1S(fz^6wgJtft!G1J8Oh2@361A(!#:bZ7(1!w=yLr6%tG@2~00gmsg44VwZM;?mc.^OR/_M4ed~nuJgg[/Q2UQ1uoZx|lGj=0?r8U8DrIUc[A*K40~x/74tJ`eFDZeTtw.Kl~f1UhL@l[i_EdAz.Z?qKZ.`a/#q*3REuh;Lblir=+1SEAlweP%qKw,?nNg:?#9n/_N#Qe@E||%HJE_LZ=KbTKatR66%uZRL/SMpmiJw49Y*IDX+^Gn[c#;o45FI_m@yWMha.)|I/-cV`uTXhwJF1Vu*N`siPot`[}A+^W6H^/=.-v5t1p-kDz=lLEI:vVi^%vK.EtP,QKYY;U,jf4SpHvI83.cyH^Kv?[f!rX}hnkhT?zL_.+H8vZrq*u~iPs`@7jYzN@XX1;|-n%/X[,aVZix1yHAChkc=GE@RB=r)9rU2#Qc8:q:*g,G6llfQ||Q?__V6TWfR@qJ!H#P9w!;K`GEGtU175du2M%vZs-}Y72xohB|_wJ)q.p44ir9phWM)EJ.,~Q(P9jeHC*DDz?:hA(2LG*@)gZ9fSp_:+(-5p%~~u,JqDu+kbk9Lx?G~8}yjmuE,!?ZCB_#7jyq9DCknVE??mHApAi?`@d)8ezW=-hkXQ}n[NrWukio30kVCX1oAPX|HH|L`hHljxRHLZ.d?~V%Bc-E,9go%9Hws@3?76,0+LoL1!7hw.V0FT0EwXFec*dj[jQ`I%M7p1t08K4cEL)We:B*(3U,}R8t2ud)i_-e^3EZVrlf7+WzwB9aXd529zG:KL[3)S?f/W3gb-jYF`8/DXkZjXt}eJMh9C,Q%+0A3-@a*.dz=oyRmu0JoTJUjvE/EfeVwEX0#3*Je?I[2xNuHgJtpPxzT+=ELFa-9RGM|EUH,KV%|i9m)Laa;6cZ?kl-C;:tg.YWv%%S,GhvDYzTAMo3WNC1!A}REe;/_dTsZab451.Rq3prebk9tuvUE1C:}A%QM^N73X.WNGtP*#zNWmHB*UA.1@TKDcHh}P4bo(r:X`=Od2.g!F+uXD=ATKpRQ5c?G[_3GJroHF5KLGT=hNoAbK2|SAf[5ZZUbTm^R%n?mJne?:+UE3%C~BjL%ne6f4R_(d;F0fUfaRgOnN4AVgK`f_WdaWd0fX}Pjz`moaNB5ab-~Ednt@c-Gg%C[a1+:#[Fn=4ABUk0xuMA9/kDKeh+TxXbWdatV3IGFfq?MdaD6!DHzfdZK[n`kh9SP!FJ0iHVu6:4Spm[Fp1.308@3wpPHE;oYs;4*!O}5N[iE2.Qw~YU[^|QVN#.Es9(,a)?ZhjRV@I9Lj9?y~r,gJ%)9}WSYYw.zdR291lmBl1;6772rpO*LaQi1R`iDba?y;;LVLN/8IUZdp*rIZSY_u;;gC`RQFwS@igU%d!6TCS7Ji7}lD0(xr=gjF;BT3R9_Hy_K..81Zc=Y5[Q;)^FZQSYxKyDZe/.wwNNe0:?/SO;/M4=?_8eA_AEY9+GhSq08%h(x^!Gj!qndz0y6le+_f3sbmhERT/7*xNj3S(j4JB26rsqDx#T~bf!uhaVrET.TYi[5(`_74Gn+c*8c[AA~[(|RT%Kk_#ZpPhVDJAceSdo=QVElB@YeA}tQ2LT9RnC/Hx-V@!~wyfN5!=}X|R(6Soq3qXw.u@!^X#Xz!JQ/^qtF_(V;Mq1-U}S-=g-#I_IY8;(!gbip))+nd_znY8dLVG(U.3H@Di,C3cxGovdywwnoaTG7S5}/1cOSzK.JcXQOUeggWDax4^cV6lb2P@mKkgB[l1?Wle^Qzs#5oEcCpWk^y55E:C^-*cY-3;?FfPU0ur?bU-.ajZMa#Y)0[K)%F*IK9cO#Ezro,Ny9Zg^MbF:=}tiv8%r[M,oqNM4bu1Me%QprYOLC[Fk%kK9ly~O9!Tj7s_VaXIxa8_?QDI0JW^KmV*+rc?R(Jl~xbo[MBiTL5)dEg!m/kh9Ic;k-(j,:hBsMS?s`avhxQY-})K~^ckZ!;LY^~:PmqK6Shc129ER1g/?0Zo~zraAKdls)!7ztO*6Zy=Jm9`47m4.Yfs,BN:UMeBDE8#49[7pCK:nYbZNFgW[5[rw4kH^ta*z44m|1Vr`*4jDA3,%n=iH|/2m?cLczROXbUCj;sP4rjRL8Ts(R!RTaUyAJW2K.+P_P6TYzs_uFN=:j2LkaB/TnDBTT,FbL-WOo621iG0w1DbV_1kqGtCm3;u1#w8|VMl;Wqu,_E3Q;Mls;WB-o:!/HnSo)6S_x7!hX}^Qa5kC-WW@x|wzO4Q@H#,cN-cmSWaFgUqz*IT;[~,/GK,T1|6lX3tmn}QwDxjqa,y;wBxMYyQYLP~+PGNdPD:M*zW#1WL#;ksihR3t1~7(|SYRC)0(!VrhC-pOmY=l,yZXf[ncuumqlbQw_(57vfLzHwVH5jg7cMRU,Si:[IUVXA03UipFe.*eqc|Z)Iw431f#j_sdjOytFac+?ufk3:-``UK7[GjJz`lv?4TvQbF;x`_0ZNk1MJrT9H2.-INz}1.fXz82(OU*P15F[w.Gi(8JxIhvB_J^XrVM0la|PDI2[q2QybdRSUJNhJ=by`Hj^By6JX3._e5pbtNkuUz8Y+hv93kQyj:dcedA.sGA-0:o#JmzDD#-P+a|41%38kc(h;SK^yBL1wE5,O7BCX9;IQTC)PtFW%xrwL(NGb%S:T^~/FwkwC8i*k7aPv3}Gol-b3}|etQz%MZU?av?DNmXq!}`eyMkc5vfQOT!Y9?A6@d4rFeF3?QZC4C^_:He3R!1Q~6A?^^(ln6-LJ:o[B*hUhqJh2zAGARIq^sZuQLf2zjHZH|6O#p=dWXHbgw5hlmcI%Q/q@O++[-VPYfw:%O~WP/u`X;GhqZh2oEO+nB+[+O@MPnb95@4LZTA_z9[6.Nf:L_`qzNStXCTZymtHFNnGTHbn(N8wJ[vW?Ikv5#sSkl[EGmaVXYB~nuP)zNIf1vI=rx@~B2Rb=?P[*k#e3mUi4[wxU?M:?1)%j0p,D`;+Wm4a0ubXLWIe86O+gf~0aOOG6hi.gr3g}D[_nu:p~z||xN.)T(uu-EdI`fJ/7dH03KR_qNumxEFp6(~IQSk1r|xK.#eIS5K%GAMT.Q9@)Nrt-%I!O+z#r:mHiRaxwL^HI7z5dAoBzy*g;:mPY^:X}ri7.*NS8@kS_*20Y(tOi!Jy@AnsuPolS2?~TA-RHL*PTUZLcoetn3Ch3JtZeIzWkNQi7VcF)b9c4LSo/*wH9ZQgSxSiQEw1-?Q8_6-_TK6!W;`=2_s7.oTBHCq5ytHf_wzi6bOL^m+cU+9S[#uf@95!.Yau.7iz^T;4A(_EmD}Teo8`h=:9XKDnicHJnZ?AFl[i4,,dvs5wd?6)Y-q1GnY!c7(m^pm0OJC19`i7N[3n4j}LmfOkL7)VXKg@;*u98i70gSVzhG,wNd94sUE`:7rL+G.FL1il40.r5KilXj15O1JXP_VZ,#R2B,O*)fD`}_aQW.ojZCbT2Ly=7~%zz,Or/?_wrE,_a^%v7!R3ql@Rx-RE-S[ds.L_=}-os=8et9)-F8fDvm1qLY_ju(!W[FgZCpFSJas+hw)rxY!1Gq[mW8BT(nb()ebkHBhgJ#U=^T5lSAL?GZpo1G(FoL8KMdReW=PWAnf,~MaJH4v%W)@Y+G-u(w|aoMz_xwwjZYad7C}YFNu767kg:5gC@3O0k!2do#cW2%p_7pf126m5,upVy;:gYS%=ZAF=Gn,b7R?qAA?H)i#^Q/7=h6t?3k*[1sy,^nU.[)H),J/=^JP!A_Ief;^Ua/5h6s3=J4jC5TT^1h7o|32VLf%BSb_cc=S4S2)dkjN,#G5KbK81JTj?p^uE8A1m:`gg^!=ketIVb4LHG}iXtkQn2Bj7Vj!XwDXK~XY#FIXOAM_5MbCls8j1QY7zMORj+B4Hb|`}p9IPIqRu!b~V_1kIUa:LwSJ}l;3tMEOA7qbYl|KPlP,16+1@txsL*#rF`1}uV!S}cCD^UMB/Hfd7?=wlY1v?qL4Npl9`5;d}jDhF-pdUp@QUG|0ewJjIfS5MBAobA(ICDdnqWmfWuOEq5;g3uP)bH=d.!c_gkv[up4?*,BdA=fjauX`TK/(Mf1SIyJ;qWT@q)+Xr0+~7`2`mflidrZrrb;CMe~b,5ASh62Kxt5r=9m%8koHiA^)Qzh0qf3b5cU[uOmVfg(Lhqh*jZgGOxM?,Xkj,@8tdts(3p}FAWdbB8X3en0|6U32~6,4jW876b^fJNwlAM3fbkG9(cmk}rhuF%WCq7PBSI1UZHkGo6EQ+ux_`[7.hkLCtl)nRps3h5Dwi:qI32k?oy(riXk77,h@ml1=7|z0f=GxH;3AR+XnliJHpT*U+kXTK*TxrTD989Jf4#g_8s_jBY5-/VF2iM*`9Iy/q@nRwtWANRpYQ+X?;WE7u^,%zFit_dF8;0OLm2fP;JOKt@=Wn8Lc|fd%fS6uUi~LLg!_WV6@fauA2@!w:R8oZjPfAZX/oWqDTQQ!ss`*T1oNV}Y4+X,-ljFdE@*(52tp)7t~g4RBeaz9w4-f_k3J6Za.=0D6_ObW2mbl:2d[an,velMD.2T=Au5d95a_8b1Qmjc[y|#eZ2L_3st=/.n9KhsA:1/(htUD@^OV40#4r_P/~LYxh8zBWZTq9j#(k_(2*QwTjB?oErHL[|3Wi8Q8#s%W#D;hdJ-N8Ab_OMh:)kTUs3~fvZdzBHmkw_5+_sGZ8Pv%WV[?-PG8E9.jZu`tn1CQ5jorav:ZZQ,rZys7a12wIm~%bo:ef*_0sWy:NmQxdv`/s_4rHSV8D}2T=.y67rg6gIWWh!yz)DgH/6N0kVN%2-GLa1gDR-KJ^Yu;Z_GVp,oM!0TEHvuzl4/!W,Cz#_j=}_!F;~00wbx|aF-HWxrz4GAlg7OBN,Q#}O8MqyVrhN8Ivogci910*bfGLzF,}UXNd^E8v@nOP=2%[kyyp._ao%1^%!dS%YhM(,9Iv}_+dYu/%sHTmWl:=Dl9-5zpj?!3itpHV[A3Ce[(i=3Roo%sqC0iT1)*PK?ASg,Za7V(j@BY!iOQjVnb#08CV:gMtdV)?iqefdfc6nvHHctkOP4=!I~H/Z[1piLt29wUK_lRhvWOuZ9Bob=a=9a*[wU5^G=kq4^9sqDCy|[;579*7p^G|@E)O1^aYE@XKJ8%#SwXFFxz|IsFhbmgm7)|74iv;}rU+3/Hz*ts9?/l_FIABk*q-`1-m@E)8fN9emc(7r2IM8-Si!dE#U|k}T!Wf:Cq*~p,9mlf,KZmkFqN)dW}0bca2N=AMt#2%AnJ4Fq?h.u-V[D3IlUx-r++.:_Y,XOjb4WMESeT3iKB+o^7sM6,UwYPybcLbA|md}vbYsR:e/G^Yt9fjNE6j3t;9lDgs1VlfhUy|e?Fk26Zt!Y2P/W%A;thA16i~I6Sks(Z98HyvlJO6OvJ2ycK%_=;Rt(xtcNZ:^wHN7c.T%(7St*U4u:9^?.)w^;U9!3(jfaq.TIgbZ.IqOXB6QXFCVi?:[LsJb112[+~g%K2p^[Mj)EjEdfXBrqNx^;W[%G|L*5Y3u;[KrhdrRr`26OB/h0JkNE#H5W%A(.1#y[T*E-@ksIke!:B_^~lPUz^N=8r,a/w1giFYLv5jr9Ont%@@jPQ*ma!?M%2vy7p/Ig/vnVN!v:zvYMvoh}7H?shiW*aizIdM|Ry~beK72SqmSooQd5A.0I5woR^u_GjjAff60WYlj6(Frnnkkc5y*DtE)NX2SNpU%ocR3Zq7;465TQ3^%}e=e6cKH[Do2NR+P7D)v3lNCAMWgE9EnXYP,njc@ToKZ1F*_k2gMmEgwDKwMMJ9L[7h01ZBN38Ej/2=im967Fao^Xa:+lf*On=Qks?LDfzClWM7::G6dub^CcqbeiGa}l8l1bnpJqi}O%3t=9nuNaQx?J1fPSuj(K_2us^,U)^tRV|B~8/1+:XpqG:^2(d6,Ap6wkjVC9z2@devKq|S.Q*-fFpNXbCG!/|MDaI6Cgu`2j?Jj%Y2h_4SWxENu4cI=kf!F-u,t?cZ!(aQdW6kLnU9[NIbf1!atArj8Xguj2Yt_89t`*!4yy#grOdwk54z_[Gz*BJ!44Tcu:+pqp;}dp-+Xb*t?HSo0Zhvws!g+LWs@--Lh#dpuuM57U~`pGZ@bDITterN,Qbq*%u~tQ9.CqAdy!7@)p?T_v;~Z3%pBW8UD}sOXnd0ad3y(w0An.}!@)X*jD.zixd=apfuqQMPo3VAB20wmCr60*9wFmMaq*Y37!ES,ijgjRKR|)p8wc,Wo}7)_%wa%0WwJ11)q_8fNXjG%dj1D8A}LAQN,}8X-FzI[9l.hRYMv7^WI;^H,W=Ma1+wx3k;zIxDqv[-fI_;#N9#lH@#rg,C)8t-9ivPj.:t22NrGmW|M/j?9rjv1JAJnLsfi*=p`fCYgv.usYG.P2sGymI`_O[QGT!P3KF`jtHbR=BgrKSxrbdP!DJdAJXow1`NrqsFqJp8Qfnp*Eh?pptf+i|vmYNBfYNm)FmMDTED2bq/iVA.RsU}F6h[0YonwE,nNSI`bN`,7Mn1U)|B4mmRs,r/@T85ETil`aH_4mRT)4D+?WPr.IShD:.?m[zHnXL+vN3!=}1/STx@fQSsE(8dQ=M/%@^`7[S/wR_A1p-CLVM(D*-rO|N/r+Ts9S-kNi3X1BDfF2UD_ZRN#}lFNJ(l^W9WY`%fQ(9%D}pHSOC@4)L`bp%ilVWHS=*1}%7*Kry}luir5(xbOXtMquLup2bY#h1Dn37G3C_gs6!hVIfK,R5_ICFu.V;RE.wX=_#xY[`/v:X|4Z,pgR4jo+z-vMLol#H_n1d~wu[nJ1dGuZH0n=RrVu+mqK%F)BSG3GP7:fPp5dCTI|EE}Y@|~:U55oXo[)bto_~bGo/lks;iQvl^e5k=Z7Cg*V7r7rs=Rq|uYX=L5b^;luS/[H[F~toWDJ-:DQ5:XtWkYkHhehoX%Mx2WlY-00tO8BTTvI3+1|%c`M~xT`FynLUYU!D2kYtm#6G9A!(^G1Sd50JzXl#VkH-?C*3-3B.lTG;RODzvNl,6M#KVRdkY0W[z3`lY}@!C1[wc9~-*|pSSLu9j`n%#[ctCO3%t3Q#WXUjGk:_qgva-?%yI_9PtqmZ_pt?i6+X`rr4qQ4J(@=6h*qJU}k:/RNH^n,BfUbrUnyV`8N=O/tIQYq%=Q}i`8#SKqRdVE9tpXKw;`dc80@UlWyzVbxhS51VP1u!%Im(_di;dLtCWrbq^zuF8M)bRVhcoW[AotF*yU1;%@4Uh+1Jywt#rj=q4D|LuC#*[):xrqWiGsG^kX|((Jb+G`QDjPBiT~_8#Wdese/6):6K!K#zE(qi_J5BXs1@;Ox1@yH+_u_lyniJ0~Zn9?Sj[R6v3Pch`=3I.0jY;W:9H8zv77-in=Y%V-u.Z.@_b80[mjwkp^9Cq@9AhJ[=7Os*nPTU+Beh8RnvRG@CXglt=tOD-9X1QT6g}y+bCW4LK%0pXooKBZoT!yvW6UwlVU1)*8}D._O5!?qCLbBBYyfM0#[3E!t^)#rs%bG}oAQ./f}xPXr5mb1j*[YI[S6N.0R%[gAq0TVDY~i?6)GU8;ez9+z|qedc:;|?:SwuasUrwU+|+P-=#/6M9;[%!/JGVczBsP@^.Lk7v)T#3BaWj%UlNTXvDH+Qcn^+P%EdCmjA-VaRc1ujS/1Wrj7iFKk#;k@yGsW+nITirCQZii6^lMu-t;/bM2uV4T-cI,BL-qyNkU7V*hEpVb}_(p#(=:59PmJ#6orXm_l73[JUk%.:!+l9nHQ8ynky3/MDSWyGU.=aRGE1b#EgzJgkon[nQUIOV^EM7D:KICB4AQb4gwY[2+kA|le=.3?^HE3@:z1b=R#Z}G69MgmIg^[9LzYpC%nweAh4BOaE`wH`E,oQ^,?IBY):;Zp3~#VR)p/.FGp1rhMBn;HPKG^yl:LkPH.JpxkE|~??PZ^M3qeOEvN/=^vl.THi,|HAf=oa*~rO|Oi.9dv?hqIdBkG*IoBhegYVpR/c|JVk%g|;+H8wvFnS`MW3-H}%n9vdcZd:ehzk+K7?}f%xt!s=n=BcOW?Pw:yH,DU8yv=.#6vT=aT+=Yu,UWnavq*bfd:x6)/a|kCY2F*P#Pnun8Ax0%MU=-k5!T[8pTvIvMG(ql.T7XHIA|-phUo+u^`KM;_%~DZHgJj!bImLhVH!q84tgNInddHP3uY^2YTtD/SLtw3,jaLXE7~.(.:f2/=3TNQ!lqfyI[Zvcg2ldKMz(mWFmU(JiX@EzL_#C,g[txVSKk;nG}SS;kn7n!plxy9/qMn3SdZxDF+9!2uYLLe)BblY~[K^RWe*8)p9zI,2rZ.a=r6vn)A/X=A5,+FOHpX*,h+*p[EQ;ycm*4d}eS:!!u_UN+ia-:)=MNz1rfIbPHbICEgs.:89wGn:!Qku%-xNT0N%Pi9OQA7}(1=sy+8GOW+ut1Z09G;,0yvQ_V!i.4D1IosB,@sT4}p;EmWAx|q#@gHTLB,eRo~mlT0k3YeFyYcn;RQAM:KBNDWbpbQfLN.p(J+~+6~YbD_1RKpfxNU6=sFkRxW6WhKS=?/PNBjks|b4|0=/Xx7ay/Q`|ZUB-Tj2La-8JMt16oABLG6S|JHAFSwrxC[[1~j19m5.a4Ok0JfU=sifAYx^SiH2,huE45`0[rm9Vz#I.H8%q,NjZoLR2(4.#fIg(b1Vmf#s`6pZRi7phVmGf2y3o!nLeyk/|#WEjNnuabC4=@(ywcHR5s_aGzg?V94Bozi5Gq3GBX)f07GvuB*BRe0fqpM97OqY7|)D97.,YV4H+4E8-/3bF(GD`DB*~_4GlvXm0U.;k.7I#GZ5OL#^yrz*QT^iM4!yojRi,MZOiJ-yIqF1;}sd|oReE12w??Nd.A;xg*`bSjB}?IDuP)ok}@S@7nM%6c/2(XZ1%[hU4[(2MU2gE/QF,IPRB}:/Z0W3-JwAP6Tlf7WX}.3k|lvhOCpM*[hnH,d`;#uho2FV5+K^Bjvq,ijHqTgClJwT5=ut~Wg.BE%MW^?kzDC[vP0D80d|ZHVFWDP#7F`nFhLlOMT#_KKF9-Ib,GlX/c,qtfps!Eoz`+D#bPU!Lm0!V;Mh1df.PBcY;B?ji1!CTg:?;~fdJ/d-QsCe0v)l|a:IT}J9DYSLU00/-nCBGq[d_UG,E!/T#2!Ju;-vnc)+[5*v7gEzYGTWBsm62okC|-,1LMxs%@D-pdpSTW^u~-etw4CzTmPEVRC8jb91Eu[:o7gU`%u~/_TxHhn5GFZlVb,2@Fjp(7f1l1E3qjJR)s@R#;J?W.`roY)s4v#n@`_diV8sy;O,Ce`ih(LJdVn_7ExFj#G[wKzJn/@/*q|WM@CUJvp3RKs0wQ0PaBk-tbI^cpAV;g,zjq1cHzSDhDv?%;CQ@5q%/~?(5orzhRP.l_WgXcVwx:(C@1s?:SytA!0%%2q)kt9:mBq2m[s|Dr7hs,UnN%3FilhlLgc~9`V6)Ss:qvgw)A51Br9EK|@;TqU@}|nw0I4%~(USa1Q|qaHBKc@n|/Ak0%+:Z#YOnI@Ml,X`Kz[-zf:~7Fbe}NgL,7XAqVKxf`U,6Rf*s-S?b02~C_k3%*O@y}YN5S?l+yL[*AQQ[5k0,qD?XrbwtnfT@VBONpfNP-tC+4nZF!rzX^flo6sig0vNAS`XImN3|kyv#N9rPMjb|YEeC*Y=c=_TU3I_tM4[DdL.U|;B4wF@6)oP5hAUe7}#,m3xHtj4a`f2jGPG_t`uFCSotRJ3L|Dh/?x|j[@?`|kV^z;5ss4(Yz`P3Vo2!0+G|X6%EuYg%;4Lib!nta1a.@|*k!D2zN3CRm/:xEHA(|Hiyf9Hw-b4yED:jpy-qi7Nf.)rA=?`@CJ[}uE!L#~YNl,e(5Pit_9jT#U1C%SC[*scO7b/ph[(-rz;,5vK9CUlkEryeZ-^Jfgofrdy32bef/M-Ub*?b%f*`;JRTBhFOPpEi8r~B14/pf@p~B!O^oOMVFAz~EP}?fH1w#h=oNGvEB?e_y;38uR;XH.,APvBtu}rrQt/Id7gES/Sj=@s[w07L^?(hwac,|?5H850_j20y44Z=%lYk)K.59)Z2oK,|qJ`sF=r84_uKDP!!^.0TKq/.7g5f::V-vF34ihc4Fr2%[Lv;gb%_+T^cA[x_#_dqZ7djGy|+/Co0FqG4XZIcq|Dk6yf/5EcSm^ECNNgT;Wf`z7vDFT4oR:s:Ba}~BJnW||ei6GLSQ`r6W2xkb0svstnG;Jo`k9_40`j8HirCBMh+UB@FKx%/pC=Snbskv1@##/Yg5IxWj54}03W@jQ40unQrn!ihK!6[r*CHH#3)QF2Bkr7H4LlK9O0faV@MK|1vWtNM(ml7^^2Ro3ljl`g/B9,Ru7=LKW,6jdcD2XVfyWBi;*lCS8Mzlm}G,)X=[!+iw-7BOAdf~:C_`N);U(QdT/mYZ3WHLNJ^16j3`f[.YB2+7,,s`HX9;Nw!e}zMYJi9^pAjgts?K+FO_2_-_g^XLY;9+:}*akGc@mY[Z49qu+u[y!vLyl.[:Wwfwn:61etKNb81P=p,3(?0(hR[S#pM:0zR0Qyz%coAhfrgzSRgeoSPvyc,P7po-tWqW*Bq%:sNdkeO1x*MPETr~!841=M+/S!XKzyX4BB/.dfTj[+s3;PV9@DMo.a%@9I*buhNEJwTJYQlfx[4@H=/9,))3#d[sxZX%?.+Ci*0nXkh|kV_F3PCLAZBhPHgDVXZ,nuk-ZNDem(a%MvvDP|Pa7,BZ4X^en(`OOx@+0nn(2N!(U}fC^M;b/a`T?EsvdR`g(68^Q|ZA|GVLZ+)^P6xOo}@uBP0YwaRcC):nZA(W^vB^cgh#Zki~0@kZ|%/07FTTAC%_:K8|!_x!owgSB?+N(O/Y-?qed?Z0wjLu0i1EsSNnd_%0sP:A)vf6FM-vkt9hHf}jYHN~+rC_k[g6hryVF##+Kc/AVu}:1j%J06^Y.xdTnon%a=.#s%4`85/8eqw^;*EyVaAArmj)KuU4fB[EwMxm-oXFHOhzlMN_MT5jgN05#Wof,}lc2L#!(sdtF#a}+f@/S|kX0qA;z*N=~sQ?6t|2uhGlQxrdK57Z[*_B,@=t^-VrC?4,a:*)?z[YoSqYpLv#leiyWx5FdcrUv`,!s6SK;}B[-_@Gk@JxNfY^C}eM-*y-jbtl0XqJqex0QrJ%e8I!9B}|onM1)Ym5JaH_C#ir)fS6M9EJb@-%(ZajI#cb2IIR224)|XP@y8h.mHYW%qew)tW!+8zCS~w8HHIWbiw0vhM|:NB+y1aCoZy4BLYCHsIEv4Z=J?3N,)mlEvJ[UM#L=QC0tAsKI(WfiWbvBgU}E7|kEcAad(*DT+E[/kQ=Q(4woDg8y+ImGl}g[;;d.e_2/A6VFz3Rf=yPQ|+v}5rd2bFEA_zRdNfk-8P7u8/-bPj^V1s}Hk,@2I9/8N6L68(!%Tgr48ClNvngd#fGzo~eE:@[7*3}GUiOw#F107hwftpNEVU#lf!rQK:TIHr:8:l[@9_UcSr3#cSF+PM6@[l4C4lrOMwVIK1?|C#W%Ll?3jF5OLAHjh*e95|ry(TmJ.+!!Kkn@vrOh=SwbVTKghRVK_46nqMk`akl-~wt+`Y:Svj6xD^v*a_mM7/n?TMNq[,DVcgb*/;Oc%kOd1r#wV(8Q%EP-,~Caz[Fc!NMJZ;lp[-;qJe;1~_T*cZbrP@TwMT?[e2Roe/KP5Yz.Np,}-e3hm*W![Sz6-G[ksu3m5yL=y-Zih!L)nEt-O7mp`!d*87[k@~GyfD^;!Xz%)6K-_nA3E#QsG[RTe:Ip,~Ad.D,zPie;auRctKY!i.@b_b8Ym-y8L(b+v@I^QwNDL7YEP(1_uS%_[GGN5h@6%IP.lAa)?~I0/!h?ce@!?0rKWho:1XTqhT9Gi)u*8!XJs3yf@bEYt:K!oFC;pK@6d?q}B?(GF5:vDC_.Wd7,sePc3SsYO,MUK7-fwG1Tm8eBPJC/03P?d?EP)=69v(vD)WeH1jq5eWF.}7P@jhZLB[4P9ggh7,AarONP@;usLSPD2rJ)u1`0?UJ6ig/E#8CtUNYGUQO;bQ=YXLC95X=k}L+d=uoRUc;^GFOe6u_zG,Rt!HAvDS#0}G|)grK68UcxRz+8j,XO3=hCLj(ydmD@m?)RIEXl|;!TlLQbIk=cquWt5W`#7T/h/)G,`?Kd4;=WOu6Xy#Wx8=ijT_`C[lXh[r|E:+K;ER`kWGE?~fZk``6d,@TlUYn3j_jyM)jakT+F6GjNLTT-mWKmX@I9w5Qay1Jq,T-54:J/fJR3~h(gL@5R9,q_*b7*nnn~;lV6*-~1TxYe.PDA@);Z@g/W?5#%f|FcQh6t=5RCZsCy@T.mVND^*N)SeM8J:z%SuUzTu_+|eLhjR8#v6a1^f-Tq.dCnK%=^d)9DbcBDT0gl7k_GADi:pN-7^Q@jE+3G1+qysjjXbv8`0VOHgEk;6OQd4K3qgKlT:|2/hJjyU12pn|1Kdw8;9a.Cl6=6sc3k~3Mo+fr3YJv4C0/aq3;o/#6qT+#Lc:h?U7F=6|EaGqBK^)oZdAt95I)dG+[`pARj|-j%l3GMFf+HrC~uQoNXaT0%awD43l(}Cb+#J6WNZ?wqa6m+zbZY5Grz%0Y_RIsd=E#dAA|~zzNJ+fo3Sf0:BVt@DT+|gt=Rltd6BBh%rPFM@_Ua9D0/+:GG@ZakIgQ_J**PRRFVz%kS:Ql#(|N8w=mTm%;f[kllsS98Bq%^!rj+Aa/[6x#h??!:lYm#M0dUuU:,hG*FDljDMlqP}NmaM3_iSC8ew%^*L!}8x[2kj%e02wsFy:sU2gEgdm@`#[gm#8%3N*78X%+EGF9FT;fb|8a!cgTP!L.3XCKf5(4(rXq.nPk~LYBg2F?EI?/c*n#m,mdc_MMMr4_?G:!L4:G~e2H3b/QK_MY[X5Flew~3^OH+h_l:Z3m@MUg~-!qpDEc:J5Ris_Nm,b!j}1v9P[B_=~:ycoVfj|D:F3D_Q-;nGTBHGb~EOlO#8eO|-Y9}|5^;6s/UP|_Z-=b7LyS1kb24Lhyf*dkTz8UmIF*e86/L_,(iLnTVYl//E@+ztTdQvh/+g`rMOBDAQj36M~4m^zd;qM2^p:XPx)1KiA~.ADFz+n5A7h=+h2/-34/2`}SO:[9Lc`V=2vl2Q=104x`R7ksRN,[i%v.Lu0PT-guGUcnc!snHeXp-K)/Qk:0!Z?Bva,x~FHJ.deY@j2gunDq|`DNR4wIhT`,KqO=WgoPo7R|m-XX#BtA566eVNnc|bLB?v5zri.-a`8aQF(Hhwq2Q7!i4NzlXM5?.w?NOycAl[D3CpGl#t`hpqyw=;XaJx9D4;?j4.*jJgi1jsfCZ8QB(43Pc3/Kj(b_=RlW_L!G^p2V6w6GGeE-X4dOi6%`;2Jp*L;e2j6XIFc:fvho#W*i8N9Me?/YjMjg!HK`RjV?R3dLq^cwKcmnJmQv2h0e^Pvv`0)3s@@%GWZ/IocfkAJ-@_2(v_(ey?ydmT2zNKn!TX*ghF%CS*_?1A6c!:MVHjj8PZ;Sb|4:u0@#i3%YmCJ9PEx(vVt5L8@)8lcQa/nd|cLK.U9wsdS^l4vY!SlH2uVxXyPV+iS7z|gu)j1HKQ-.OvPB+zKYH8m`4BPorFR;w@u89wKn`oq;;1;O,0PI(Pd-?Is)qDQ3uP*n~CV}%8Q:K5ZQu)u8o@6GmZRqH0GCLyGV0t,whMJ^W1CP4Bqa-k)F2uC7.s0g5@Zvb)sxHO2D0%BAVBux?rJxTA`[0h6-O6+0Y2I5L@^qidbMz?7kcwCWoC+ha^ay.I?6KSq7zk)4Napk1Pb9zHej5d%9x%MK!c*0;4[;X^/Q+Ndj/O*A+|00q=Dm1#G%szpB`?[zl,S;OUKZ_:`A4gl8R:hL(5A4~N1fNlu2Url^3gA+c2#3iAR6knKW(cS60)aoQ4xR^|pJV:44YCakK/1j;k#-p-+=vAq#FAW5_f8YfrXPkz6g_SFIFt_2dsfh5P~)*rVK;_o87v0WlpUU2NuGXAT}ZxY.S)ugV2cc%%=H83bX.v*3FQv)5t4OhZlV1?2l^qJMG1uhSikgxln.q7@-@VsSu.9F9zmg0_5gnWvM-=MvzO1:3;m~b7v=rcFyV_Q78)hiGTgvWg:A4nLA_)8f5l[-c`MYq-odn-i.EN,wv*Bva3gsYP}Q}vImEeUMmVmsJu/YsIZ1+zCIwBT4vE(?I9b?sNoCkE4;h|ptnDLhnBOHVSd#.HsvUJB;!aNvWt_Fq6,p^znb%QQnqIqlYmCoZt/cms*lNsK##NVXG/Hc-=.c}?!/YS9DYi@;F3jsWIM87bd2s3--o165dERd(J`!l~Ug[epzNl@8MR0NsK-zgtl,ZKO+32[C9@+|fO7A(%+C2B2:xV|GCUwEW#xE.!y`YHkl1#*S=UU~#Rq@weBjh*Eaq[r):n3jud0?Rv!41=GbBP?,%AHOj!;?7YQ%wo7*@+v8h0|)0*Rtby^Aa@:J~:vB3NCYDl2dLaCY0T:2RVwR^[.@GShqa,f+mn[Q@gh(CK_01)Kd!E7Z@xyOs^S~::3b/amQkw)2WWfs7,-j6TB[*VW/VnaqpEKfaok3%tZd@e__?X9%g2y,JzcN*R?(s6hL2=2MIw`Q53L9hman`g,UX}5:`5kv[%0_xx:`LmC-49s1eqY#KsjizcNf8(82Y%L%%(`AWFG24)2gN#F91XEAc,XB+hUxXX,lkp(hwX.K5!|nN?^ny)q_ZAf}X(7#J7SCzDL0!.nQV6g}Y|2y~K7C=nq_5l~_[X^M=1V^#t*%NSi5GDKBVVGBeQ(~=1S(DrpmL:Pb%R1}2[ojU~4ZW:(h,|(q;OF}M,G^|Nf3qsJ1`Rz0@2O-eVJjIdF#0ya+G/YQkOQ3X95|ors(o/iONWW#+C.D=jv;*oql+YcQkOd[8(k*B)G^t1hDWy/OX8}iL7(Zo?SEADE4E):L)Ck;3@A^nxKfxsvX^:0z%2?o%vRhG^2;nglB(}+yBP=2WaWjO49mg`YRaegFbB7#CI4;VlRH@vVRGdvHlBf%wLDSDdNrZG?QXgS~+aaQ!!8dK}/nol~-5@@/H=KAxphSbn9SR173IWOAwC^yy.hZDwU~e}Fo=A7a3Fdn68Cg-0UmL6[hm??nNo:FZ^pk|?-dkhS/xXem2q%(JG4m8m6ctpZe9EPZXI^^A2Z54KCm1c8)S)NpsxhDT/|[EwqGamTo(^+8=L%c91c}M-IpBDxprEaL3r9UuE@OASYT}HwaP6VgM7_5Ra1I%?De`H)XBRlZ|7[8drgM_~GmM7Y+%WnbfHJex_Y:Lm;C%z=4}mAJcm!MvhBqLm5GImpq4qA}6V`dZOvHgQ2Z80.CxD@!iQ}fao|=IC/I`}ZE(ybFfcEdU?LPLRLuQ7.#83?tRexHZUzUa^e0?A5*kd:MGK}2+pI~7B*KsCc_K@c|2XWUtXP8-e#p)ecP2}gOzQP_x6KI6(;,/mfTLAD}h3%4Isws+sDuN}Xq^1xkDN3rOmMWSUDrjhkiV2vg3Sfy5YGf8.0sP7IKFpMU1Q%#VXXSW=pBeOjXrw?qS^2[)a[/JtfG5xkmo)ofla3Vmz!^0nowYYzP)3SgHBi+f6hl:5mzxq~#+I!|huEEi?%#}48w![sp[`C/UT.(gI!HotkC89Vilm`JCJjI~!UYIYr3n/_sUIzJLkYC,76JTV)6^TErYJEHG!zVkgQ*ICT0rKq8M%Efy+7hIFj0_r%w/e3/ezAaO2oz2TBAN1T*=tXH+S[#!:0`a-grRrbM)oz=}XH~R6=4q3@4,oOeM7}_z55.P0/wps%}9TT1+=##+@ODP.*978zIdt/6/1i@WcpV.TU/c2pset9~vlWCXP/(hp/kA00ZH#S,89!Tk:|/gZ_/Gd!P=rIqnhlWSvTQ2?P^h45CSp,V58}_TT.U`o3P|zE35my-e*SJAe/WdAB14VTw?~J;AePJSWe3Df8@X^o,l74r^eB3y}v2GjM@v;D(S6xc`K@usDMWiSXB..,r?+d%L4A94}yJg)=8A3KR25v4GT1+2#9aCqcCtaug8Fqd`rMC^)7eZNjjMMl~wbifa-Y;_S?#i(-/c8t`V@:8,%;lsi@`v--bPoN;zCFr2ZdR4aaILa.IPL*X@DDwt,cqeP#WP6w@-e=Zv0Z^FNZDVmikq|IaggkWzCdqe8@1_WL,QiUw/677RjB8+D@MScWLmp)6w+3hqpqlX6(@hEv9=fWK0HnTaY87qYQ_TjrQJ!ULP`3@XR*_`1wb..FD7#fDE=WQws/6eZ5)24[GfJRAlS;ul?emilk`En_uw5/`bienSk;Xj1^-v5Q_9wS9w3(Zk%agU}76K6IxZVI_r#N6Xsgh,!pqFFkG)Ri~q4;,zk(S?WLx+wm%fZ3Z/R)LD3HBFCx9?Pt9F~e~i6-3+=v=q|zV*+Mik[ND|.Pyms.Z)@o9[BVtI)zQ;EH187MS.la(#0K*OsdtWVS|0#W(Ifxund.j.CkWNcVNr9HOGTj=w`%8X-Uo!AK/m!p6p5bH^StR,/+FxGpVg[5@~HQ#r#ix)9b.%P3#579%;i|H[WrkBZcELx6pGon2rRbgdlycVN4l0UI`9NJDssd7HE~ybwm_AAQdP)9C!)8W4zvDMMuMGhV8hV@PgGhapkb+/Imj%J+W*MURQPqQVdH,0[XtH*E7dXH,7R`lP96g#w!X%iHe^MB}EM}Ro}a4TseB_+%ZAH;Rh^.#mpm*pk|RTbmPFC;oLWeDQlP[q(WJ93o2G(G7FMqr5uc;%Ss@UvQk`R1h9~iJh5([Zdf9jZIim;b:7[z?**ii@Y),1Nsj5HVC:PCa4rdQa?N)moy3M`np,C^rN@rh::80!^,g0~ddD-knX@n^YKS:xq!MNouvyugh0K7:13zXfX;=n8%t#1WFuf.dNsPcO::FW@0(I`cSzsB-h:T.M?+r:*MOno7C;L%BLQ_kLF@W3YRsXJ0pc0B69Tfe:hC|1E@r`o8Rb_~z!HCDmKh=_y)ZJL,xp#PB6?j0bsXz-j94n[r8ufcF0j~K3%XlwC0As+Af9x099RyyasVP:K+PGBVn!2WYqm[eH:*bLstDdwl_~X}to@q[^Bo2y6AVh.aL/=EJz=qg[i6E,w2q[Y,2~L!a12i%~O9DW198MK6AO,of1AhqpFhSWh77(ius/lWq4j-[hY;_nTEs//%2NseCmAt0Ou2/5gZG[(T91R4jU}#X=3KhsW+=VP15Y):uxI!6KyOXj-Ge.hJ7`bAIJly+?JtN[U4`L+X;9Q0mCFpnr0n7~!7jhGe:Z`+PP6[@(L*T/mj?[6T0P+qj6r7qG2U=_9KyfNaB5rLk5ri-|dG^v,9a~;z4rbw3C4qY89qdQL#Q9?%gZ8(smbz![p@L}WhKOm0I=P!MVAel3Mfe_|aGrhQceCUseH;mgD=e`bk#ta34Fv^bK:g1j1tk=2@ebHjpaPkKOh2W+5H#6aCk8%~X*=cq6YoA-l#wu6Wg+LuK~G_?1w?kL4t~%*/_uH:Q#?f;x%f/2iS:7ASeIOYqZmAc@QI@~ri?}^DxoU:3ydqhtdGt62TuptL`5J8uiw/p3D_|Y(aW+~DTP#^uZ[(g!hc#~.xI%fv4GS#e8;4ASVM4nl.nP(1I68?-~ovZS=.^:c(t00yRz!8hv2JGW:AAgN1V#(Ul+%VfZ/IMH-|yocjQAjOpyS|AY2AS4pYzrxcK%?d-U(WJur.8U)aJg-W/e|,9QZQ%=*YO5Z:JfF?@rWMer)t1:D^!fe+P_26o|gAj)MW_S(YCvpi;*@rT*vrun1aGYJoyC76(6ou#ZMBk5Gr,D.[0V8tO4KoXRO,3y}!zN5E@c`[K*`E,;-EI!CGO,*41l7hHEXzXf~l}Z[y8VUg=m6aJ:24F*YTR~BcP%tByazKzoIWE)#fNHDA4Ny6X6QDlP_j,g3cz17O0gk.hrqTBoUpB.-f`;6[Q;5q?qY0Fvq%#NZEBQ:LO=)ViS5!opsDJ@Glwg:)sDmxB2sGf01*t#+g#aJHU`nbukB[RK1=m-C^*Sl2Xo!D-0}@cVZ1U0SAocO4xfNAaY!!tk)akh=S!T-@K0gLno`ivuV+44rf},KMq*eMibTOi;eR~Xsq.rF;,%cyTKPA;cAFnXUNtI|b7*GJA76cEs=#RWi!2,xnz|O*OS7x6,nHDOjOr+[4Aq0b~FEBeE*iqm|x6SGz1^fk(0Yy4@o5@U!I`gl|-V+,h;^f6B)f6~OWnEWV_vbg}9EY1i)@qELu[mL4Ksv}g-+Pyt1g,|45=l_fFhUeD58)aUL!zi!R)T=?6A~2AkqJQ34HXk8Mv.,aQ,Qq2tup}%%oM9NK?DIprKk*HNDV|v5!PcEn2hd7gGVX|RcIu8bLUliA6h|uCOBDER^;.dE:=)|g9[hTjW?H1KHTpMI)J?U4bTv9u.2gA1uV!3U4y:znhf283a%@^EQS;g@)Sf/WO,NN[TXar8;VtbM~lJFbZM3@AU*Gl,:rJJSfLbHNMGpM:N96v4mPcK6#KL1nce3%_hY=l**Q1GIreXzryqK|^?iS0Y)!gu-=6G!,GrMGidPJSk%EZ9)Vx).k8u9.yfhR/1~z|R*V^_G+Pj1@OgzYYJyutLbFe_!oZ-+u:j?2~/[f1%IR;1+b`oj@^.kuk`gI4JypXbf2oR/ZDk[Gh^T2RUL[z87;62+_I/0my5e^}bw5Ze=K?Jhoj):X~MNL5ff#5_yL/=kGg=3I!+IZ@|:.IKDGBm)X5UkFTpng1zP:*6%Bh4Dv9Rm,0QcMK.Kv4uUAjL^l0YL*)g(_781hNEBL=6-r0~G~TQxdeqNeq%LQApDf0R%x1q|iVVfh_?EL_sS=p)wT6NKn%-(J(.9L}U_(qCl2n2_|TjDpDeVqKaq;h,Si-A^zH2lTIbn+;UL0.,~y}6mU.VI/01;T;.?NZHvI!VwmQ~c|iLWCDRIKGpqJef;obZkOC^;f`TE(83Dl@:c==%pk5OZo!0jbJiLX4D3)O.%o8!p?3gH9,[cGk1yE4f!UiY^gGmXnu2RmqO%@Iqrotv8h0[LH;nR?`B9.fl=Vw3C5Z=R|!#Lsmk3A6AJtOKIx(/jnq3r;@l.;rYWw|D6Q7lCeqJS8JRG}lD8T}cVv@o6QYDnA}f|a5YWD/(sQLf_`cAcHeF-4)/)Ei@!C9%Z[1hWBRi4cxB;x/Qog7#e|3,SB`c.QYaTdi@[8jNF3X.JrJUBR,H/3Suyjz:J1Ah:^}P?v6703(_CoCtx}y`6aA0BGdo;+r,ZCuGBumB,0A7ve+8j}I}:Y(YaR!N|(SP^2!(Iw3%ltc;ks4Q7Ffd%(qsO,c).OoVs2z+iwnkGCcJ4PDFvWN#;)HyUU-EfB-P6v5}jy)-o/M^TVAfwc_OKD7CQXh;;1M#L~~dU~PVQqX)*?(VsNTapVW-Br?z;.l9R.T|Yv6:T:}A,:PrGTS3:H^;.whDHW[#v;jFGAj8pGDi=vNH~U*OZp`/_rS4-L4h;d#s,HoiM+c2%YYFS2a^/A8Nwq%@c*fSEgDdnk2pK74%AqTH64-wPzW~Z,-#q,JNxuyM4SzCK}tnnqXjwz1rFTrMii+O1Q:N1?7tZc.wJjL5di=40DZIyMRX6lI^:~rpOqAQ,N@@JLeNm59p+HmPXzt16pRr_4?41U?:FUr/LQ9eoPp#%LD[#7q6.X2MWGB,4`e.(h;WrkN;9kcoZK~IWwc@nO-F6bn.5RyW#=,c78VdptybeP5OP~wO9/2NBXP)JQbQHU*ix:zDMTo^6:sYXMGO%^RY_G;;=?O2NizWqjU@~cLQIl.F|Bi):kBXz8%`p)20-G#a~U[xKrC=aaUpvUHxB`Nn-C`~=uImy6qXcd2FO^(l*rEFd643ZLIFr1Pz5kb(,Jwq5K*l(;xt4NL?Y18Py|%815^PJ0ZddPP*G6=0Z9W5DHSsviP_QaiZEpSP}O@},n.T#wljPQ-[@Hi4FSen7W=6o#0kofi6|O*vYd@8bDSO!lAXg6oe`A^A%cUDCcXWg+uzdk6gzZXb-jI(=h+uX#Y+)IzQGn%RyB5T:^;6Df!1RK0pJjT;zb1DjG`T2/PX~2NI9Y=Itk[}A@smiB-4e#f(pnuSoe/pqbP[fP}%?x22rsORxsfV!^DIQ12t3A3WwS#z`bvbu!xaGoeY@q4/lvFrOKzR4wq^mutpd.l8nkN4(OgSGl?^t=JPyiR+vINa2R#dVVB/SGkh[?U40brM^N9W_.+i/(xp/0%Q^(*,QFfKPQukRQcxcYNs6EN:j/Zr+hWNRRR)jq[~f%}*/0sX/;k2octJ,Ltq/~.N,ncsnYk5gAX9ttsb,oJf[J=?`Q3(m0;i-1gPVMW.`n5`,@,^b=qI:@0qxl1f`,l3:j3Sv?1x|/ib,4%gZw5#JbXP#fqTE5qj}W[k3Gpy1n77jPXOweIZG?8Q3Xs?QA,J[XlSb2F`P.^2}7W!#;0R0BL)mq7[t8d[o!dx1|!2.h#4+A+fb8W3QKs13:eI77Y[+CTtP0W;D[-A(KsBaLjQ1lJcj5-k}=nT,Be;Aq@=Nk(JWMKl#u(meWqe_4:jB7mpw5t:!8i~w1*xg5(f%|l#[EIXcqnXf@FLF[QEs`=B0!_2:ItE_(+kU92*zPOrZMT)%[,R60FA`;)L5rIku1Evkgdu+;RQZgs`e8/DDwgSaVjyiAxE8%5RuR86o|IqMyh=@C79-z(WwFG_+L|5`|I}0Z|nOa9}1WSdfTmQf7e~7,O-Kg+U^u2_`.=9+^Yzd.0N!=,_p~Q)q4=Ggmm;*fI[w+N%=Cj`5Jdq4=%?B,c6i5AW?qAfv3:i=K^J6Zah)7[FP#e:Cp[Ld*)%NS(_D6b}E36+|+B(*F!/DdYX6G~QLqtT;htYDC3nDMlv?D;lyQ3,F7F,OtMUiGs-H47k-r9M5:Zxj6MwVwnmchM}QH90#ybK:G=?`Jq[l`,67y2d~XfB?3}`4=EfUnI7U-!0|jmiDDi-V+a_^LaCyY,pPz8_JP4K^4Vccuq_}xpV)c-ir^DAqIcE9.O0OlfGBzgWBoNud_qWZCeedQY!,O,q.I,^Hrhf;/KKSL5XuS2.a[MqNtkJZiYX|n0-2hoV4;#Cq,o-l8Dbh4h7=}(c%b_7ccPi5)jyHcg(7ze84sx5f+%3YymB0AmFt|qG66Y4JV.P}KZsD35fVhqjO~E[V?hBGBOhU%u0g+cFm*D;Fi|9h3qk~Wk:djD)v=_EZRQPf!4m|K!9Yfg,MZ%(9t@5aNC[K6pdt8%4HCdI,.H3D@IRZ@WTtLz1adcNz(a.dfS%xeumZp5yJkRVFG9qagAo#K8=p=cL2/DqV6Hz==QtXT.Mpw%dp_5KhK44AqJn~#tSO)ZfPLk}EeKDvd/dD*8c8_u`2n^K,Bv+Nbu=s_GYZuY4/)xt0Oz-RB|m@V#m9gf(}5P`9^?nUKq@9l3h!Wnl_Dt[BAHw5+A4x3s+1~eflrd1G=?goxjkMG-xK(JPV9%:BH+dV3^OyGu}FH/Pt~=|)U:YN#Cq~T!V:(HAX8_u2cgEkrk^|?i~47_k4h?CR4A0q!af1X;yDt*Ed#F*;ClF*_U=,O8:+FI?~nCSQczSuOIE~2E.j1SrJ,?|%!3Ec4l+dC5eyQflR}.hQlYj,+Jh(*gqp%8F_DNlW[KUl3R[Z#87oztf+m39j?`Wu`MeDMG/z~bcp}X-nQ~y8VL=W:Jgi%=2fTDb6On)@EJQ-N:,yg7(/D5dgpM4h5K53L1jI(n6%RQPT[R`o3*49k)K3T(o?Z.D;%%BpUZ%CIk?EPRFy:~j::2IKXNPX41qdOM6|PP(i(r@~CSO|,O9rsg,`UE9/4:qk;(VT-Fn;u4`G3;~`6a|m1|o)#)a)p`BgaisVtXTb?s97;foCB}`z~(*a|z)g?gP7lqFgATW=aXDkf#pT0WA4E)eb8u;0U9ffG?!-fGE~5EWzu;NDjm~w6YXZgc23q-z-H1G|fd0@Jt|cJUqW_cN!SH/(?f%v(Ff-Ouf^e.GBwtJ|Gbsr30dOi(wxN:KuOynUe^jim77?BLs;Ge@YGEJb_emU:^o?)D9_6#2-_H6yKK|lM=RA#8P=(C)Axg+-IA#ka;S9P-KI^%iGi`N?!v.bS3Zt,q/8.wx_X4,YWAqfafU:,O9%W0WMQ5Re5gX?[~76(i0So3KIcDffoA+e7+Uo@lS[@Pd0GPUDw)vrhl?~Pu-H?*n!qyuEY_@cyY[HFX?!^UOVX_!IArQos,xY*6*xt[n4_YhU^9~C_coivh3Pz@B?RutwY+a(z3=-gYjTOSQJhOxqK)J;fjIVk9m`s.q!B?2vM-fzvtm3=5-)Xr=PFS#,xe@0}ty5C}pQH!/Xcv-VrC^`Pre*EU=L3k;RqG%:}+s:r@mHNQ82s5eIT^BH)Rs1x/kQO}RwUN*WpyHAhNREtQm|tP7UZa?#V-Ma3bM2@j/EdO4I6`.O8y!W.|(unD}8_wHf1#O_AC+zlL?3@jjoa%Tg9gdE3FgARV[1mf}RJA83,,T*lZkKQI6%}#hj*zNM-[L#fhJoXq/*D8Zu4/qc69[Pu-)._P}bijVc;PK_c)jPNrjs`qHJ-cM/l_UDx#NeH1EK#Z7y;g0r2s#8waTevbLH#T/y2Z?!=L9jmNM!9349b+qoQt_!P^PH}2p)o24B!,B/-[R.TMIn9fbc;2MN:Lt[p`JfRi=SxszitYNm(Bg;`+%5WO6#5sgFY?^g#aLg8/+e5C;C;ha}U[-M~cLE5DL@9j5vZ2@8(F9w7D.:IplWKF7ak_~Vah-?=E5AY[,4+-MwwEg4gPc)XP,SBHO1*J|zJaKXS,CX^1u*[xTSs`rj+fy}wHx;Q;#N(/^6WFxHdL1hpik#Ph=iR,,^Kun|7U_)Rioy-[DPg;81/HK(f6E(?nG.Q|`aH/H`G/9U-WJ;nj/[m-gbit%0_t~Oqi(2.WI)(wxeQa0TA-#-,fL=i3;qaU@*anjnL`?iA*s=S190-GCHpWK0)1GUcD0LE[^8p_cR7Ic/XV:T2Z6*?IYl6lQHJmc*Q0Vej/GTm?hEFB+UGlgTJK-=+Rv:zG0LU.%NhD#.qz(LDoacL);%A?40LP^UHan2@x*Diib[#^UCUwULp7N}2ezt@!-8@WUo~NN0DWJ`bJ1zVIXefNcDKS,-O-`x/-p|duo,w=*:jk3D%;D+[O*WC@Dbx50TpuqlRxus%1vD.-==6+),k5@m[wiJd,J@.Y@#ZpEe?Gb:n~!0}Hr:5XFwmbsaXcQw-foPXNJ,QXP!zB9C)ChXEmFIBT^+bNfoLYOr[8.mjT[kV3?YDmipqj0Xe63ynhuUe`4u;fBF6oSX-W2f^KjrDe*HXKB+kW/U*},|=Xm5:?5###DVW`})*IE[I.L6~wog4nqSXy37.TF@gNOHwQG%A8jZ9l%LXw453KO`[5fLFwN/6tg#ZxzOhFXM[y!E/qtt25x/;(D}DrksbBrtnz5kUrrH8D^WtwR(A1Lny@Oq3qrd@ZN[xgrG+1y/@;g.nXXFa,:03|!!ZK@hS)rg0QLP[z_K[q3q(KAB3kXS:(4z,eY,h;,w_,d@ytHXw;_7}=:#mu+mBGpu81)nimtUFOlr:(e~Q(@6xoXtvhd2v)3V3USUyIY1I89A.zLYZVlcM^X-Ppr%qxk%*|Jt6jN7@(jf~G/-fN6grDcV.Nkm88pn55o2wnp.!/xrj1E4gHg6fG@8@6:3r0@K-w!8-g(}32w:kl;l;HXqJ|nG8flUrEY~5[u%w@=0|OFC9%RJ@Fq1VkQ86AyAt+Okp`ogP-XV@,t4LGLW0qFa[(~gud3JPK-jIX%Fe/7Sb.;YTN?=iys1YP7Rv;0N:!7K4f5CsLKNHjJamnmuA:M7.DnJUbFo)~@-|RJL._bX~o:@j+Mv75jde,r@FpCrvzcl3!Sga02I)L@~YF|oW`z_LSb:qP5kU,dzlz/I:4WE(nM}Tz;)-gnlR8q1+C%[uiGfF^4d8+_KdPrcAHIZdPq44`t(0x[oLaisQ%^taq6h?#:0T[E[bP9Kxqzm|E+DtP;6jYRyc+o~,0|wHlDx@dA82es=oOrPsTpE}^S_TjX2*H5D.%|IMm4+2wXUC16.rE,!AIGJx`k8;kcGc.kb6tEB[I85PyPy~PPgz.G=VS_26xTu(4hS6PO#sQr(s47A!|FXu(n~@RL(s_F)H!)fRWwu,Lbs2E[.rv(aTN1ULlsp~gEEYsT~SjUJiU)UY0dlY)*fWZ*ac#97[7:tvTSeT_D3D}_3%4P5!1w?-#WWB!RIfo+j9Wir9_0lWC}rpA?H:M*0be}aZ~kFr=kdj3Lj}yK7by`9-t^1206upMEB|i_kvezYRhF6dBKG08vEuuI_oMHm6KJ:Y^|=2Ea!7QX6S8HQ!sZ7qW,peb9=7g=8MAN;qABZx,8~CqNuJ4y`FmR3U.xNa}r%(zFvZRyu4@j43N:6!k;f_7jYAnQ_Pfg1d.9|v=U2Rqw9UR7|c%O*G==Y8JN,CzH:as0[~FZ+Y1?!Z^qNlL0_T~G0j3_TVQlpz)@5ejc*3[XhJUoe0Y0kf}K!Nu?zS=m4(|VwkHX,oSVO2Q^Z%no@mvNM}cnjRR%51)J;Uy)7[O7Q%i(I555%|5dHGfnpT#OGy.U9K[hNequK@1v?19JN+%[i)gV_~`Y/31c^:vKrx3Cs+[3,;fL9tIVFPfdnx3#U#2hvwgw@%N0^kI/7**Pfhvcek):|N=_Ky?Xf=EG-6QGV2J=MO4fIO8/B1J+W?L.U.Wf+naFf3qK*W%17zy/l?u?#?t^Nt57q?ssB%d2tJKbpho1QO3S2Zya;gfhe3nRgV?279/NGK_/vwdV*It93`XXwlZp[Ab9xz1C#+,s.0uRAC[WJKzqpLtifL[ZMFCdVr^=riZBq/)j,KgQ4[iHjq7^4,%jgWcyeAB:~UevJ5a#sSH#NNYO(}5Y:x+1kzH,2@whvO*B#y4Fp0gQwaR7HFZ*yr6kf8%AAGdg,E(TP)tx!qb/uJnK4jqXyj!;#G^ibkXa4W#SrpD7ey,Jod5(%qEe9SFjP@eQdE)wOvsoYxaGys3RKLaC=!Po.%8Q[#L22@DkNlrfD9^qhj8.U=MkzVB0zxnN%i~dneC-,_;@vE%U_1Z,tH[Mv)b4grF33c,K}_ES6yTLGuS*a;BYSn(rqJo!9-A*:Np0UdVH_s6Zw:Ogomf7l~jR_#zTb!pQgAPqXM.7h3sxbaTp;Jv6LW#Kluc6NNKT(OPnOZc=gYe01;w-Q}w~vtQ.HL0#odz0:a1|`c?;VehD5S)cN|zE6:AHN52-3-[T-VIMnIx03dLnfOXHE@U#5=qjC%s5Qbx%akd:hB,}Xc3GI;_q[Mr`T2Y1z4Vg1DoeHwUICEU@m6bJc.EPk+-E!fXQi)ra#VDb2;%kj86eq;V79asPY)HYUIvT0*X4@JRNAMy_E0yu|SUG!NJJt;02,eB#,.aJ9)T}ZZ1k5sNh#kYV=EY1!C?bfs#2Ntr+U}T,iNLo4ELyOfLlE2vP.qI_4Hh9n=yC~;AAoNZ)R*F)dwYoRaOL|bZLJS`Q#zW/I#VD30Vt[-_~A}yV.|C_r34zq@3e8=.2Ts6b-z5zCy=mA2T3|Af:eDiPzYlI+~;9zsmyLSLM1rrXuDx)@ZC8bm3-x3mKXVY|0[N5q%LsM^0y@Ud750[q1/B#996XgXEgmw6U7ILp^d4Ikh;/5^yFw*4DJV}0N@y0BZ7i%W@JuT9zu}20~4VuOz%=%iHCGDWEvOU%OzcAvhxbkFtqK),fz;lV`w2P_aPW0W}yf)n?O!XB/~,0f?/bn1slSCsAPF*_k}9~NW(=Z!r9~9njc2Sj%PgAoaMd.u`9)@[d9eiY6zu92^0|/g)}?Ld#M,gINos*A9+I~,mHmeJ!hQx@yK=3;DApmi!,lSHb*5HB+mxH1ao3*%Nm)DWyony1aM:UUj@UoB)ii(op)Z^dv*+grsm~Ua;:X)LmcSffT~+UiOKCZzW5rzP!t%m0ivxaW/oZPRZ|dz8H!6-Xg0_c6cGU,!FiDph+~TwV;kRT0*rV#W7C~(70qXlD#sh`a/uzWJ^HI071~zzXI-/oh!s7r4-2dYIH625W*vjd)2ahxE[OLwiM#`YGuLsxDj-1OLmYq(!O)R9uHaB4V}Z-mp+t=A4BhiWG:/UNf?5i2QAl(%,c84CTu}k7F2,Y}CeaAOD1pt%xyDcvL;8W#p1NUQ7FKCdK:[c}49HeGRhsWHs+1+C*wmR%e?[D#i=7YZ8MI^k[.xh(*o^k^+Ht.lv[SJ1ij7?c1_:Q,BXks[l}_Yjy%EeYT1*}cQK-KTjffP*Q|85QL9nT+TA?jGlc*I!?0J|A*Oi;/zgdZm0+2To(GKJ,21~(2!v(P8E:mFtyc4DQ7I1.zpfSiL9Zm2u7!g9AIY4(:of}dlAr3/r2t498I)Xx}!Sp^df2[h+u=IF*F=SS^)bP.d5V/M0ffquK[!vuNB!VQC!D}guZ:UllF_DX;O0?AY,2RMG[z@a(Cx/);Ym6fZN`h?}fqUHMlxSfJDn9RT/,pSTj:+j/J7*qCi!60/)HuLYjbR|Nrgi`*vR|rK;At5gBQbiHkIgLOwu^?/D9O_b!4OD8f;zB=zPoi@9P@WPiZG|dD`Qc87990ceJ6M*Bp8B)1?U,E0}/id+/:3nj7}SFib-c6R5BPUASI[%!OkpmiJ7A1EW?[ndIl^[s@c?7x}Y+pTBg/w^o)TpEcuVl(1(KH2Si8RN+1i33W+fn9WL/U@:z.HyAeO)HnMO[4RAfkzN-ErIv}|iL#F1aHe~}y!?-ZnOHiW_^qa8NG!#)!4Ra0qRM(5O*qP@Y-/f0WK,t/B8bSqW4~eBjvuVH!!|:g1D(0-+6~ggqzeniXVHDP?siGnRYyXbZ9l3,=[X?FpXzCE5H*bSM^N3i2grKAmr9GexGMLI~2q#a~BAk*r4kZ}YCF7,|Y-13ci2lBd(BT1YoWhb.yPRkUp0vPVIOw33UUQo@9OoblV05JcOT}efs-TxBY;e6IB(X1eM:^2#5Gv-VF#wL/M.qTIqv1Ij8(KTihI;wD`jX`|6-CQCk.BUurw~9[0%~j=AX70}n3Qp;JSDIv(A+;n=S3SHUUCMhvJ@jh,l/94V5NbMJ,twul1TY5?j;u[T~RoU?hVcyPw(qRr|R+18)@=Syl@2NWB!:thFy-l;^[XQfPsKUkoSR@k%MDh[1Qlog@y+hJ/+F.i.kg2c}d-bV/uh^4hIKt%:(v|O4KAXX(JD6a:iw8ErvaH_?U#DkwFk~rp0N+O5M;ut1WZs:MBCk(4H?3C4iUAQF[SObUIB963t[Ezqg^.Gu}4K7?J[3QVInzR1yO~kqZz3^v7I`0mqK`doRyM[m[c=.)cKOCqXu1Hudb+kHY%8#Wx2te)So;k)zkG(YZOo;2RvxRK0fc;C(=LF`[Z!Q=nAS1^,Ky77[AJA/4e|N/`Vm,uJ3t0hD13K*BW=6vJp8r%rowVv,bWOy3#:^[nVEH_wL15rFO#TplzSNi#%-KdYH(NoDS+Ws5g/nWi?tXDST:_reZx.*%94.#yYqqz08vW`|#0A7QZ,sYSDl@/,Ra91ePQEYaL2%6yG(VqgIChXd:jG0AGMKCQ5X1XK`IOvI9i)U`z*l8Gw|C.RHGC.(I7L}Lkrh*nUC?s|2a:AeLQfNgfn6)IaQ6fjSa7ktij4B.o3wGd0iBy?i)8My|Sv[GUx3Dy%ZR8/CZA:eYJY+)sVOdK7SG^kO^g-p~,u^^jZrL^Yd#@4PUb|Boz![W_f34?%fOeRWX=,WLrLq3n7XdRg4xCSpKIyB7/Ba%Q3IqG3tk)p;OTY[;?Ifr^.ks#n6:e~Tko,xP^6QhF21%#`kCTbq8?|y`.co-0Z%^4+D8I3J0LGhGzZ-piNd%^E@%pA3r2s}Sg9OT|ODw#Qrqh;USemT[Ko7`lXiVD=JaysGkEqELDuWo%aFy3lvcF@gpPI.nvJRy;fKX2F9_wepmr?Kb~!G0ec0/A-`bR3L5L1gm6no5j7x[PeDGI:B+;D=yDIVeHvJ`xQeQAiOA(2*vDj,|(;eL#3nkx5F1_I*NR!cH@Qrf^MhjjfH0so!)6ky8mcr^~pc,=qLEhc@eobx#u~owz[kq?1VkXl|tKhqZlH/LHf/r!tZ}vrB2s=IYhr=OCLH?hvl2Eh8vQ+hzyv3Ne?JAwf+lTNKe;jS`X}=J,1+9L|rReUqX%k}zubhRy05_c?a=,%HG1jfIoU3`yQTTXjvdlN25[dT93-iYAtd2ZB@?hf66:%e^D8Wiw,jGtX^v;A^X!G,bHo++rANnPa8O(i=^z-.SJQ/^[#G`5UQ9(hf^sM0:GydXtm1_aU,ktJupWHT1l`jt//y2g2vza(P+3VXp/t7oR!!FFtDs1S5yKG3KwtuvZ/IN`nVbz[-0-7vw:1^EgPLMoh~YoQspuLjp/_#%iT)zYYEP#~n4q#*G^45SoMrKxWJukT9lXH47R^vcg7odyLD%!OWPN4kRXoDOiDtRz)!9NF`yKR*;~:6ecVu2}QtjC`UQT(c*bwTnElP;5yvhrS.wH^A9~)*Q1,u44,HqAD+=1:bj/t1d.[s9XA!Snl3Ge[fee?fmVW^UVC0NCWTZPvU9nE95YSym8e%L3v|RKO4~TRWEW[pi..C}hl/E2WSDV+q~nsMh%DjSt/[I*D@5T(XJmRA+[^)RMJYmGN1oo;[B.jOfddwkMizp|7-3h*xjE*ui`N_Mxu8jmDiuE/hVY!s/s[Ic,/n7Z==Ei)rb0?uqKTmI`aXQ:b`1^j,IIG`5Z_uQof1+)G6~Op_M0kcqzOq5WlT~K,YO#5#Y=A~lM`j.o`KT3WD%mM%`FTijspyU%OG?2!WkmZCuga3z6h}+95#;X3CfpBp9sn}P^DbyWQ=bZlf9Cqa}K6[w(=9xVe1@VokocO2o(@SLn:jsfk;0I6UB5pd*c^uor1M0DUSEoGte:4l1zSCelm0EDY|w-4~QG+P@*V3y=tP!,_z/Fi,re-D5|NOmLAX!YF!3b3~Lh)6ymv5xp@grh|VM`5?N4R6+%Yk3^^2mBA#,%myvSX#b;4iyw[0gu*Bp,aB3uN[w4CAV#v:ZN[#n(i6zcw8L%^95v^*oSrQP`p(g.Cq9pLsF-wLv9,cvmPMO(}!hnM_p`i,@A_#.K;EcN!CyJ3naE8XCF[ye}IMa23k@,1y@jM@t!?qsm5K0HZ-uvzXwnmV`wMOxKyS;%-GznS~6^#u5?!g0+GsFZa97#D+%xNGsby^fj4px,q1dD85Z/,@;/78SU7-J_[qpWz~O;(OzNdr;epNp@XD7=u_qi}OPgYh1+orELhaHEeSsiaMvF@.)SIA|fhYDMRbZnezCPIoVkLd?i?8,uonseBov/?zy4J3@0K5HL4;(7Xw})w)%3R@#X,NSmY*s;L/U63H,Cy*kOhGR5ly7,AliVzB2H_kc9@0xH(8TEHNUC^N%Y6~vCw#3?p32#E4Khr.II;fDFE?c?Lny=up*F1*P!WPl`;6mu2lnXF|F/R|BSnhX*(senvK[h+Tcv56ep77KRNc:;.j):!652ELMr!~+X~QEN.(;([,583wn~JI4h%0~(`XVvZ.8VhA9tR[RiJat-t~/7-d^Z+;eOt~CJSrny3.BW4ZbV9-yUC=x~QA_E,y7lV_dnI@(NYPkb#Go-s4gGCNnAm.|pw:DN048hG5,;(=SDdHlc3_w6OD4=F`nLD0ZXM5sYb5k`q5(g:a4o48kaGAbFpl[G_2J?Bq)=h.RhJ@9qgw7_r,|kViMqr@K;zKaaOj@cd9Tc6xCcE4u%a.@ywZ@J%?26sJ+(F3}kPH%XM~TeI=np/khu!poJ5kM4I/4t(W7vC71LOZ+hDW-MK8=}_?#,ub6POZ1k*t|%52aT4E**R)bPw}X0YXI-2nI~`XT1s2y`ax%Ot7W}17K@wCU;Lfdnqk?wGF0s;O|4_,y2HZ2nLV[fdijewoiq9S^=z8QB-}6rBKqXB?tkeaHINKNk_,U/4g+oT2!i%JhFGRAV~@CFQ0arLI_N4sWo!Ma8@QT0c;Wmm4Ae2JK==Vaf8U@Rx![GI0Q|Q#[SKufp|npX%q}V9JI_uK=kf#NF6V|i^bq,zlo2LGXrq%AE6-0nsP#rK9@qQF(RST@lx+OP94lLGsDHuHVdqcMB@?(fCw-(,hHq=`-_!0gU;KFl_3a*%h[Mr^NX|JW3xMYb(Zs*IS!-;0MAluTJ9Jb#/t2H_SfN)*Xpl?JwRZg6#!U3b^GgCWB54XBuVPpAJ*[s2Hzk~._,6+PzV6.oj@F,nIidABC;q!2,CO5@jWjdLSP#)RLnFrC@D:Oed+Okd;w%ich4zQ;UM4@=F7LfcQ!;I;j);+gZd9h/G/qh?D}x+[T(BoxMyN:^emxiX!YR4V9G3l4j^d^NrnAM@AlsSIHu-fWI0|IQ=V=VV7PggK.lUJBJw?Q4l*zp:rtub3J@SjBBdpwB`Bn%:j|}@u4U5FMV1d@K)@Ogp-0^/k(wD`g.owdsVG=spfResS!D9+jWa;lCQfOv)g1uxQ_mf}9-F}MQ0ciyPJl.C(!(n4*F:.Vc/5fENezHwyxIp;QB2E=_+T-KJBD!}V[Z;T-M-o[YL4WT@A,Jwcc0PINM^Mtx^=UhHj!gE)P/|^k3AGd(Me3Elwz#nn9XG1x/gxXsW9oO/T#PV^ky%.!sBhWMo?8ONOeKH6Ybugw*7K`cX;DK)~VG[F!b19lYwZ~8.X1f#;GHaHC4k:bf}fb2Ew3@o0l=GsT@nGp/~IYQ!/kiv/9UPCK,,9C1vZ=c!uE}i=vVf2C2R-FnB.xfG7j6ft(ZFv^)UpfOP.:r4PHf@cZ#cjcEa}a#dVzD|o9?.`eQ9pvC7jVtq#E0(,#5#,ZindEBs0p*}*ak-6!vW0@#;BJ75wgi3pmDOA8=,mQ)T:+jas,hND1O@NS_)5m!|LJr*#T%=kBAcl}Y@i}k~/yP?ps?)z79O014Ggbz0c;L;t:g92%0t!d`SNfs^QQ6AHJ1SxlOxFNxc=};8hgc2Qk``eOe%E2lov(!y(*QoBUD[@#?z/DPT}EprIupXU[Jm)QSyDsTd*`3Craeb,H7^Z^!(0|(wDzzvR!~BYu*^l22o.uM_DY#y4Zon#lt`8|o_2)I%vhPBYG`q0!Xogd(zHc.Mgk#0Zv5@bfk=y#r*[WP7iS/W5^c@o#WB-PTP|,N/Cxe~cXQV}--8/GY2%Z3%W^z?=O`xIWXZ|#m`Lsuk-Lr+14*EoN|/j8H3^*)@(u=IFrZ@?5h/0YR3,Z3d2@RD!,sI:,l,v}wRd!V,FYkkOfjE-aBLL;IDij48E+Kky(85)DV1Q,4i6W_PN?W*Gw|b(TO.YCxgOewlEe%eKMisEdX#S@K0W:j.VP7sNu08wNsv^oOhrwa;V:V69wt)zm))EuHZ,%70Pzw.0RR6s3d9mBaK2~q30gp^6_WP[xd(9Q:UueA2}A)(./oj5%=`DQU#E%%_=kn~I!X.}Dk_wbK?Fy!+*=SHV@Yk^W1301/P/I2+=QkeX^8-!3L+Y*m?;`clIAqB0Tcxg5-^s?5Mk0_Fbc,FCIw.[.O/+[ie.wf3_s~WR3!)*)eU*|0J%Pg+I#(=e7)aT58:2ck:@_LPCeyV%)zrHKRwJkg-KsPJN=%5hEH@Ne:DOb4G%N^AYll|1K#?SeU!-}P)LbHGD1R3u%thm065qm8v+m?(:u7#A,BiX=B7d!j}cC#[fwM)6GF/9hjYad:UG+l%*=mk:Gy})(GP35UF9V-LK=QAwpplsUsZYMLf/wJETosCd+j8O5JWTyE`!@A,,^8OTAvhChANM+`[i34FIqk*.c/b!C~2C2Y6-|fe1pjJf*^m.a}-B6T7;MbXk3oAAmPdJt^MFuWYC_3[LmW8-N(:?o8!1.R=71el0Xyp.Dk^`rCgUo_Xf@?iD|ablt!@x6-Iy!A*wY@h57!}Lz4XgeN/P-BO!?/0LMIygWx-(ijR.g!2MZ[zN5prHuPp9eyK6qS!6AYSZg|128D*0n1-4nXi5wG@R_pZ1mNE,N*iydcx@n_XW(}iUZDX7-OhkT#W%17G@-;0j?[F,iKpJCeGOoynbB7/oH)Vc^.3-RKxC)#ng[sLk/sVN9gr.Z[kSixC_fjOcOj6+WP!ywl2Iz?*2)%B1tg|Z0T6*uJ}R`*p2I-Lc0YTuA|i}*%rTLcI2-YaqEF5rB@Xe%E|5h1al*=Sv02AC_!EP%f*?Z[loH3xEIZ*s3ao;[v:o7L%![r7%qb%gN~WwZ8=R=_^xEawWZ2hT1m:_rGT#2w6Yowjkg[_76Ncc)!:%1bDDHB/zLyD5vHFQ%PB|n!df%r2IC1%71T*QLgM5!?r%q8qJCq-_fLMadxhg@C2wE`~DfnNkFmT.=c7sDAdRI44941O:+jBb56`BLB6+HEy[42j%P^^a.e=9Rw_;)^o^e(~d7n=,n05XP*oH:YA,QHeFRETzCrRK=d?cPc*8,~OsA|j:(J_3.NKEd!aM#:_FeH99bNA(SefCgCy=jg8?u#,wJan9x9qRJw|(y5?%a-zc,t4U#6asEF3P(x!E-}hIr[-+55nOK9Z+z5=7ZP3M5qr-?@#24I5(=16:Lg~5|B#0js6/40*PdFXH0Obl,P(@S#uoYkkILx4u+Y//BL)*QZpr1HN4.x:QyNM5%--B#vZcS2)sZCBvoMaR;gP+uLMI:LWBNZ4D8_*wlu*5LtE?BW7e;nsS0[LVr))_N_HI3WjSD-5hf`kD^_~(-z*,ZWTPsR?|fb_.oPy/v059TCd=HB392^2/+Wx,.;g(d}XO~bm-IuJrkGVgvqX?nnT;dXiNJf?Ud9rA04qsTz/E:OnYCBjJw%RKGNo+nb?Opl-^f;e6Xp+;CCT(0d3LXw6:p[Q`=C:gRY%v=b^+7avP#RQgfa`Nf[B)zRG*!:?hNrrL(1Dm_yhY5rS2_dD=kN2S~2%Hf)RYXKov!_YC8DYbTDniFsQ1d*,SFhX1=LmLX?F;r.E8|rbEDbF!3qTa}^SVvm(9?IX8Z^:e6w)aY|I=?a9Ci#Me(,*b|GO~%CTHRo7qNUq57Qtr!npz9zDk,?zYj6r[D~t;z}RU(eFAJJ=oR+}G96~8HLx4`Z}g~oC*_JngHb3cSXh*TBmMMk=Pq[=@B6Gjok#r7HfQaVD_WMGO.U`Ia`lr-M/v-)RD}!e-%fc)vp*;B`|r0oo!M`?Q2F0~FF1K1oPlxOB9S9dLndH`0U(7dul9ElL~[[H.vD@0k;f11s%DX(!cD?38YIH#iZJPx(nN2xzxa:M5%GA[Vf(yr!T|q:7.q.qyD8CM,CYxlK~!P(!o;+(9*9d+3k^B:YXcBr0xW(X41vKBv+MYc37pA7c8f%XNeKUp)0SYL1P^/f8C?)8_#i!KBi?QS2A4-f^niG,V2fT=R1.}Q117=9Kg,S2(tuDwG16n}KORug%2xN=mBOoxANCmX(u|:5rWqJQ5|QOHVroPBjhj_KO^Te#eH@BA2/Iggq6(UxFm/5.*gk~;LTd0~C[^`Dz9x?Ey~KvKSwgC!)V+kFcb9~YL2)#v3DTXDnbLX*T[OD1WB=pDm`d@_2MY5|__Sgoh*hi0P^ydad+gsUo=7?R-81(7Zlwi`u#QGJ5L:3!d/BJxxtQL.0|}B6If,q#qADXu5fD.W#a7ROFO,m^MX(D5kmn,y_+Rz^zpMNo.J#eS_x}acmap^0`;X=3j`bf3Jk^K,-}nEd;3fz/`-f0`1|M*FIECdR0U*GixqT*15U5#kDGO:tDw~vGy_Y|=Q`xc!u_aRs7ab7E4N@-?HjJb.wdCEazJITO#=B,sJhUpiTGQ71OuccZu=o0YhEM,;#.4PE[s:8ekWBhR?W#jMbU(YCap?(e#-n|Pd)*uTGFyL-8GIt7T))-+u#hBrR48b#c9QLlWcd5E=_:4skUuX;wN0VX0?XA2vJn+W+2!lY9~z+S.:F--mVGPouC?7@%Tfgtcs1xk1G+|n2gmkT6:`(:M*R6-6NA)b.WJe5^6stE1GnUlT~03t1EPna9Xny)zG=@g0zc+ZnnZ.2Wlq~-`i1)bMhj,YI_jjIr+)t./R#K/IC2V.o:D#7##tLb6i.-`Fk5fKhZ^8*Ae;A6!q7aHI0#(g*3e*~abdR+[u1CRc66;JXWMfA8=%#q;UdgA=V^%H@MxP)X5}O@?u[N(d)j*zm.s5J;gs|s9Y4ZO^Sl30Y|n!UOY7G6Z;,uQd+9A+Xggo/Ucm5TB3EkQ,|k*TIIkv*8[@5bxK%c?jG@6QA^/C/JcwoUDnDmbXC;P(uz/T/ah,QVTr3|/sPsy}Ru.Ew:0vl}`NiA,Zx63VQk#!T*EPBTkxY~bzl,Y6J*0Xd`~0?K;`GSQWB,yYaQ[OGzkgHT|2yI(ijOV|5%:r0j1ZAyh.Zq%nsq~}iX(J}q6adUT%,`:mrd_`:s0kZQSFUx!DA5^0^Wj+p/;v_jELpYf9Q@CQPxpvHio1g?mOo2J%`TgjRxQt?_OkT*s^|?vyvwj8OSTubZda`;a.=?tCmgF@ovx7xP,t}7oOjK:?oi^Ah5-7FowyaynhU,TO6NnA[k?=R`m|weJ^C+#2fkcI=4%:aZ!WH-Ved6@U!9v/l#})Uv#~@S9U|r4s}Z7l7Xe(P2hC6JMDtk-T%9|!yFq`)zK,rrcL1,g__F}+I7mjspm3#6~vs.r-8MutZ[8mz:,*K.x0N-aG@YhG-CP
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: mxnet-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: mxnet-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: mxnet-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: mxnet-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: mxnet-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: mxnet-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: mxnet-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: mxnet-job
    tasks:
      mxnet-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-mxnet-job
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
          name: mxnet-job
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
