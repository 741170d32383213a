# PIPELINE DEFINITION
# Name: tf-job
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
  comp-tf-job:
    executorLabel: exec-tf-job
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
    exec-tf-job:
      container:
        args:
        - '{{$}}'
        - TFJob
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
        - LRx4!F+o`-Q/}h?Oo9Qso?n1)Fn|C5|NsC0|NsC0|6xsD-QWNK00000000B(ho?txIo#_jYu@ndx#zu^Uvs*o1*~-%?hHy/*6EindK7h|J9MS7+T2t:x_7StmX@,Ky:7spoD~!gJ[EC1!u9WZz;35t/D)KtH9,8o4nsf:115m39*x5F,2xJGdfxXmr[.!h2baCn!Na/YxBxl:KmY(W(4Y[03IL#x%Rm4q1qA}C8,:[m+XH%eZ+JWFQi4hW/@yz;000Uo005vZ^4;y3J!`E|M7rr)cROyW)|}X(Qk!Tp:+gR(N.2uV+aR^KS*J%p)o1`J*aDuL*Z=?rqt5s!gViD=m)+wX1FX_LfahGf?-tX`/hze+o#plt-)rmVuSmY_-fp`3zMJXqUw7Yk7rx,n_piC!_qKa|-uu_rv),P)[D=AEz2^q,T-j^iW5T}QeN6h~w.z,|+4Yu@=m31300E!}Te|4:dJc+qn2FZ9:oOi!YMb2XyWQNFwSlsQyK^/*6`Tvc?!D}8%D`KC-E7XiwnvTX!K!vNP@)`NwE=tH:6(HYGVfi3PJmS?Et_mWlmt:-*6:s+NR8Fy?TC/Qa//jSDm/9#+wXk6Gv5k!^,BZ^g~4ujHuk0minpB*i*-4`t~znnwyp=JmutlYpk-s8cAfVd:eLw^FukKb_8)vl-0nMo+@Zsi,GwGh:=wiY94+g??5}L0z#S=iV7:4FXSnbH2|`}[;VlDn[Bu%=Ds~F%fzt:0*}/%7)+ya=?f2h2dTZ^vx;oA^g*pIeR4(G`[^eH`c7;2,fG*m1dy.a~BpbVqgK2L2UT41S-wpS@-3OxW?A+UO/8=P2JGtE6`SA1V`?=SR*d0+q*fy7*CZlof-g#CXuHL+M@-Erlsog}kj_4?@D0b[@-D2sxdAEv9yyo=#JF.wi=aL:O01Y%C5Cj1L1OO(0nKaPRpqfpf37|+CWYGj70R(7GG}Q2u(JA^yo}uK1kbWvZQ`HYq[M%eF1cX9Hh!KctX*`tuGf:._Xs4+48hR0@sP!~t/@?p25R^!eM8qc1se/le^)eCaXa:8uf,C%c01W~aAb^;F3864RlLDu`1jxh*:WL%ZskH~9F,9.3f/u^`pr@cCLSiyxG,`1nr?kkS`hqe8f6#yJJso4lFrYa?gsC9FtRhtZ#IO9nFY918|904q0x5p~*yPcQGC=[9R)3oRCh_|!CvkTF,m7|ZmG02fRMgd;;3xk0k`R*m)l^y%AgTr,ib7%`s%UD8NtPx^DV7MSDTxXQmL`;fDrklYA}LA:CW=Z55@M=psA7tuDw-)~B8mtKV5XP|Bxy=2sb(lj3PLELh=78aB57hNp(0.vDJUrl8cGVFCTfTzq9%%HqKYCSBBH9P3JR(yCT5@_D5i*#qDn%9pqU7/nyO-EVxg)ELZWFZDky0nny9LXnqp`vs3MYPnpzr(pel,UAclgbh,x.6fugC2DWQmHqJkhODQRjZno3HDC:/5?iWrE7sahy1rU0ZODJh7giKU[Vrf7niswk[v5|T(_0%)lk2/tGN0%EGB36iLZY9gA6A_}H}ri!5|f.Ln/rkaL=n1Y5HA*N~xnh64=h[4|%p(-T`K!~7-ii((_s;Pu332CJmk|-jAmYQjarkX.Gp.k;(N+=Q`ikOy~AY=llp=gSNno3eC3aTlZDp;xt2x5XrqKYUef+D7(qN-Jjh?Id*q(Xv(r2;}EC|Ux9nJ7YlfF=qhD3+3@DG8dYf.96nil`=PB%q:HC?u#LhM1^^N?IymrlJ`chKgneib^6Vq@sdhh6##ds46CEB8Z5HprR%qre*[urXZSHVj[2pD5!!cfQe+9A)=-TNP?)6Xeg+psGta_iKc*vD56S=rj.b6qAEh7D5PqtDkvx_W?GUerl}%Q2/,-Pie_SJ2?|1jD4J=AiK[VqX=sUvsHz~LrlKjDf+}LBCZc9!CWxq}i7Jq!3X/=cN}!mjDv*f^3T99shLk.|r3RH5l!7LfgqR4DsaP5)W|D[?ib`o[DrkZRsUek^stRJJhzh2Orl=/EsDz?vstJlInhFY:po/Urh=P=eDk`Xgkg6)B2#Km7s+ow1iVBJeiHIhsDJ6oEnkFimVj?CAp`a?3f`p)mh-N}zsH%v9BBqI%8KI!4DJW#5X.4/4q9%!gi7F(iY9OW=nn-G@h^UH!iYSSoplW6!nraG/DJrTaQW^pZf?0x+k|AgcN(!Z70i|gQhzLobqzHnff`%4`fGMCtN@+r2m.}r0seq~~simo+kddTmqG*-^34xg=i6MfDX.d?.Qlh4yrKtvD3MycVDXNGdidqV,CW(lmri!Vgil,^Jm[?oqDk55:qACd~Dk7,+B8n*}riqGRmL.oUCaR`NXriF1XrL/jn207Ih?o|FWS|NrD28TAVStcHR*F(+8Gwmcf(WK+Sg9r|2^17jNFS[a6gPhF.P*m@Xo4s5WDcyduZ@xQ0f=jCTRgc1H2[UZL?-N@/yCsZQkTUki:+eMpruGJdK[3tXg}Ju-GU*c^:o03y;`c8N~^P)JjM.AJz644tLKLjQ+~YtJ#PE=,~jCL(oj=e+_`(X!iP;,-HIrJ_Zkw9lsK0Ed;yC|))3.M5`!tkdB9[Q[,k_bDCz5Iu0}S0#eOgy?i%t#kyJ;2#bM-sf)hVU*VtI7z1XX4ecA3,Z4ha+F}g,4FC6!NX|(T9Z|Hb@q#~,4@!E=CuFKf`-x`55FJ^+3).ltfa(nT)6mw/w8q=bZ^KG[ES?@O^YYas.SRE8q-Bk9r#AF==uEe8OtDRQcXS+4BQ=%I-t!Inemm7bYcdlJs+YS1q)YGzC3Pv/w9294wh@n#;3Ut}*.%o)e(Gvo}8Tx9wP@gw4FMzc)dcNlqi#^RsMhK*Q=1dqxU!HL4RUG)o4p!1N?o9+:q|gyidWT:stob3[^JKA.RG(ejf!dw!?krgxRSYytC9i8lMorqB(t-c73%~vIzV+:R+h?7`XWO}4%2gp6jNBuP.4D9sx%M(=2WrzYkQm2U@6!zbcJ0A0[t2*G#n2#NuYn)sH9Tp~0z@+yB2Rzfz7IL-qJ`*%AG|%8tr6}M/k4u7_/vO2c/Zh#AwmtalW_B8W,D8=s!vRLTzx1q;h0UjRX:~*T4;ii88u9CD+^g=jgMYoTHc9Mp6(YSh1}=7`uCiC/|%w#,x,u,H[Cwr;dH8wtyL7SKm2O_9dA}b;Wm7nj_;e`9=,gwK@1%eWfB@d,.!OHU}*d85A!+VboR`,78/+T)Pik~^FgqVPATxjBhl|jZ|qh~A2S2nH|@p^gYTd6A=,-IT1m1zC,4mXs*5ry0}vFt(82K-rC_~US_ik65|i%EZil57mLQ@v:x:p0^zpJ5/1#WxMJDM_CWn5@wdByp4H.P)q=Lw=TDzf6Z^f~k9a0_1jVheGq^E3Dwo@?E4)ig94e%QMb4m8=S,pcZHNmIhQh`HisNaN-HmIYN:bNp+T#hGdM38Au)aHsiG+?#,YYYllP/_Q5rWBiEuL#2q8+[=;=b?seFDz`fp^RdvF(Bd)-zFzZNb)^TEjgF//*q:9HRNlPOh95USkTuX`g1=U4u?bJ^M)v.UfIoHYBmlcBaRa4m:`rfTV[AubDN(;IvJ0aHpf}k)W37hVtasAZ,y,GZ)6)4AQX:;k/[M.bpzgGEyXe44tg?rb^2/zyiBmROh!@^|IX;:;@T:E=!K+^_/qk!Mti!^Uaa.ugA4XgY/)_-9Ygf8HTOd`kdWqL`Ai!dbR!FA:-)b=0./GKLBtSAug}xE4t@RD;.IA[5JL%amWW;|6|tO+,hs497aqz;UnB?3NLRsVjtmD4CG+rKQG8yQvcR(1h|#ubhk4mg[,[`Kx9y0FI_~|:Y[D9:BtagkzwdKa5JxY,l3=Qc5YLlF)Hz|65~-M*Fk_M^#jIjL!1h5ziAZh6[eY,W/S?MlirY%@dcRkHopkF8P~9Wl:#w!bHEz[|l.zwNtm}h(RhIPMIq2,dzPUI}F*w_2c9EgD,@w!Z^QzmeElDknOfgO*fx-F+lNHCmZG}_g*A/pm:yTcao!Gh^y}G7G#`:x`870e`[uT,,tNl61kdRROrG*~z.Y^mRf_gWP;kG:HY)[af,qlRG:D*)|8HwvMr(RJ;|1%cYR!HVDLsj8yt~lr2XFcMtTaa|Jw%^r0uF/+LiM5GcBuo[t2w_l=fd:e`wrC,mF4*yGdK?[p:Z62rIbWL+I9,yEjILeP8o~;#GQre7W(@Yg`cTQ%HV=kkWO4H`vx1EfP(0dYkQUmIji.`yXq,r2OwgDqABW,N`m8|%vFDY2@5Hzkm1*+Kmk}VtsTP~-4(3xdXv#Whsrn2C5/;n8h4C;42i|Uwqd44/B:PRhwUQv4KZUXHdMtp9`)#mDdx-7v?^8|p7Ox/mwc`t[8Bc4rQL.Db.,Fi:b=Jl*JO_go%EerbEf*PhaLa8zOz`yE)N@1I!bW76;K80;rijU(iBge0Q1j2Y@,Ia?h%h?gIY^DW!wQN7sq[o1`Bx[:G;m[}=gL^pX4xWVgA.UTnrKYS#zcyq0iTUbvzu-Ivwx@M/IOQx:tRoL#mH-B=l%ZJxFB0rt)UFmQtLs%A`(`gPg6TBX1k%~JuU~#+[bEV`)SB1+[_u*80}W.SaAOfaPhcZ5sWRw8[3-^39N9I63mGgr*%=_vo#^*2Ma[#yB?5^26V,@gf.:dT6deO@5:Hp.^pe;*vh6b)t[I3/8hIi(|yIYj^`veW[Qe?W+QRZ:^Amj5;Im?N;_m7ZPc}K:7vk^tlZTetRWq1uGj}c7=;p0xvY,~Kr3BFOkauPHBRsSs!S2M!^t[(xwv=U_GJ`2s-(BM@7jYsv[najuINmv^FfiK%mh,FnGfEP@*!q_vGIi#J1^}ZS4amdMUg!/tqg)EmH0}G88/c3Ap`xszhva^k?!ht=nf?e8YA(fDB1eW_faN`NPYx*J`C_+m=;MM1wTVFL~@i,nb.0-@b/73GnFtF/?X~BKNh_(r2IcNY3VMogoQs`.3w0KyP*S#oFvJK,fP.sa;:9`6p`asi^N*YPh*9ZB*KM_F:,a7I+URt4TzlV)n4`jH^wfWjFl;6LPQFXvvS!hH[U63Ij5+KlqamN_g(L[pmV[aqTr/rvmu}Pr6nyO6qJf2l5[x0|A?rv1#cTljQ,G3(G8;JYG2TeIs3A(dF1Ls!Gw0C!2zJG4234oKU)IdK^28pi/Gfb5PO#o88j+?*AVo(@f[5O|IDLw9!t^*AJHqJs8L?j5YL/!`#J3WF`=AFQjht~ju=EM8fs|uCeJC3ecW06+n+B~[?RBbRl7u:6De^dPAW~:sl+UUT=JFWuC-dpEAuY9s^eMYXxbci,?i+S6N??^0S0nv,?jxe[PT4Le:`^XCs:O8+LjLd*N~ulb-Wy=D)~ZdS[([sq-*xZ`L3.1;pYGO[hScdeZMR}_m2!AwFpW?(xY7)%F)`IquX6[G*W2OuZ7v(F:F)bJ3UNDi9PS:ssEwz+4|6I;XW1@4qAl[jsXOqZ@=KIPak:iNPotEncw|b|4^kB/OphG^4bOjE*f+([P9;g!xmQ|2chG}H;fIo;[Aj|olQ_E,#UdVR8gQ[2pN,wsfi,l3Ns.Kb-?-_^mXw=|K9+kyy|}Q867LXs8g37fVUj-oL8qdiE@Et?fAw:J,X!gf,A8c1J,:=tc+J?_Xqy*=y1XMbZ4/7?D}jN@*olu=uo5-BgnuA5((vdNMGaJp`Yk8%seDl`Afs_7Q}ob!lmQSv(Nc^V@._rc~GaVP,;rbt:WhbSc(AP6oLgD#,`FGX6jvq-gKs}JmOW:Ns4qOzet*zyi__WhA.!u9AQ%njb+N1(DtoAM,VABg=T|Ikb~=o3,9M6?JpoZ10EPP3bE!#425z[ZuGV~S6Yr+d*?(Xxm7wm-P^t4F5aHAGYoB*;1XTs8zVA?Fj.!tp0JRanKa:urPXgOd?~AGP|fVgfW7q[5ZejI38;6SHWgzwz+/WrL}2_:VUV#jsnkGf/LNGOkbGw(??v:vA)u(0XrS12:a5ilT4}t1YPRWGNX-)_hf~8XZ86xPqGh*6rZP=8p%zk(XC^#@(.gSpj~xcL30oW:5-8s-DszJrb(F?tmZVbDS2v@0Rw+``CX72:8/*MQ;7)gvyK3ne!acUcO*X`6M:oK7ktrndb[/IB=YB^!+~-0@_ORS+qYPziao`x@,q4mg#x~evaqe8hQyGLD+=KNLX5;[HCealarV,=nV`5#Ag=nhxJy^3/-wt7juQ3f*deWh277n7oiy(*#2%^Cz8Dkl,a/i.JZ0Aj@Oy*|[*#QJqRXAdqaAYcVG*AT;YGxXzgJ,,h/p2oX%?:Ivx8?M54C[l~#m;J%x7RRwyTS94M4[}P2?wa-JkglX85#pqPmRl6%*BNDmoX8Vud66(_?x(hZ*H#HLAP6SV~a9UGB%~X9qCW6RRP`vrjUtB2o6PUn65+Y96^Sh)[hjsb8j*^mKt#DH:([F=JEHvFeHvPpyOz6PE.,ktME1tXdH-=fcLUao;|*u?cm^p2,=~3i;x*#aUa?HdwO-n@jF6C2vb}FKn+xjVB?KhV~CEZ*xk`ZtcxDBOf`hYm3R,ch!BE=d)(eYXSF!q-|V861!1C_=xhosUNznZH+9il8/H_V[S4?g47H=xg+3c?TW#4=6%0BEv(WuQuRB89S%Nqak.l}%VGu=-f+UKnR[LF0v`nfScvu@BtWhg=Lnqda%!up3,Kuv`*KFhK[v5=XZML6wRjXd7XzkuCVm6JVRyHeIG=@5MX_%yxxE~xjGZoR)dh[[4di5,|LTW:L+/uHIXQdZB`}^ORwXPUcG=|F@B+F}/l?hmi;*-(y.5_rcFHn?x^YOMx(sHP7V8qhvwCvVLTUeOeKc~KHEL7IOWz/O@kCxUq2F*(A)B?7sLMS/JB!rQh8(;Ll;f8Z`E~1R;MUF%otp:#!syrD+UzJ5jOf#.zHdaJ3Js4,_WKsNPxXNOWL2bT~x?b-;NB-g_nh69I37JH84Tc_HY#t|gVC)q4cMhHjt!Pcy/C6kj(H0mPGZ)RGMJBpX1-9n(xDgRBOYfNPa`LvMh-01LdX/-[b.LW`%lGHt[z?0)dohmegBXDAlxxJ=JD8B,U~#3JMjj*c;u.8rM1z^B!@ouu!U2/O^[gT`O(3n5/UX8#*(|M6jM2-Zt?m5?k9+N,y;E)c-0^ub,^?RvAy|b.MAvkr@gq+DkC*y-?fAyuU%%7Gv+|e1dvp)I#rmu`yAR50JMolXAEAfg4v,[!l`*2jV}X5REQS9%#,zsxwT%DeXB;Df-JE|y9[V6k-/`Q=!w:_4q9vuxSXc6-ABQPvhFIH,^~E1/L:eV!v`u6oK1s1:(Hpj7c-ek;FqU?!:!i(sqj*_1mn)o[eGgfjBGYSUCLy7}elK-aS6nL}svX;LYTM%3m*IrBuCV1OgDoMHzZJtpr0KV6?fM5pZ#WG~j*7H9gKT(7pL)p8X=yHY=ke1[?4icv4,d7ybJ9,NZ,2lkv%eq8+q9[tISL#b:qb~)=%;=hqmHWx-6o6ieQI-i/6?qMLG,dE!|f[A)ulQ4QK@9UcPZz?+n#qiIje-~al5QLyh4.XjOb9t%wg_;5hMg2:xt?+s0d((w/Xv@iv)8Qqz@ENdodOMcU}qSF/t:L*XxrPaCFI5e(hl;2i`8BLFDtLN/onnZL}aq#bCo}+;SiXFolq6Nesj}F,jXy8^3HKK)fxgr*CXwO!FD5@azN!6-oz0Yh*bFxKYBRYDKuI3NOQj*d^GKV+XDAnzm|a^*8f7_!*4!!;U69BUye.FR?~C1KIaBZZ6Qc?xh|rzSFmm2r?9^G~:NCULS)#5FO.F(EBY9Ph)li[5yZVV84S(-kVN|4Zi1=HtfRty|eTjGrI?c[#)eVBwEyGbqlAlq;[tukT*~4+PAC*w`UPcM=XNr7R~UCbB@d@8C96}pG=|bboOh0y5YMKZJJH:*4rzonqwb*/w=+^_Pg|xRw_A)I:sSjZzI#fPrj@0I93#0vh;4S@1X(/44SM#kdh!*t9dj-K,I2;0P/D#?q!6SKzjV}5W-Qnm-g|/Y94wa7~Vlx;6_@=w.^qW`Pt*Qr(*~!w28v}kbP335-5Oyh%9G=WA4?AaxAjHCv.f+RjZ66^y%R9)OceC*ke2^Pncn}PnB4P1(-8v.@+nU;)c5L+VB;XoRjtKM,G)?`iD=hLQ3U7ODj6l9;o^h@EX#VXe;x9//uviI3GkQ!.F:;8.lzV/1v;`NtY.L8^BdMpS)~tojzzHIDvrK|Kvd7gmy5-Djf[Ia2`,[u1+Ta@7QlB3F_)vI9sF:5c5zI#DIaUs4S}zm9L0N3ZHVK2*5vodOe~%n,~ilDy~K*m%JH6sgo`WnGm8G!ykTGN*43L7QYokdWdWJZlsJeU9F/^jpNpScvI2!w2.Ve`t#_7WxfmBbt-R,K2H[.=L@ab6E/Ot!pz.xq[lM;_p8cK/qj^#zHn!Dhw1HCnf3cZ`[kU3dV46n1ANc)`|#-ZjzzdlRd+J3J6|n}9^Y*T/uWi3Z=L.*9`So}gVQyHq``8#-AHX/oGabk=ciA_Hm|?***:V+A^2@InTATByrv;8sbTc7UvJbMZ%O.`#H.OZYi5H1fF1fGUyZ+xbU#R(NQqP)ggk4@OUHK*ADwH^(@kvBnwdm!8J^*yQ23JH55CEohwk5e+zlQWB~t^)/Y0H}N3HN3(?:RyfOW)z3!OnudBDSL8%r4v^hwvq-[,,l5P^3|qe.tirp83+^Wn^b0}h2_DXSPMltYJQAw=LjHm}BWo9zzG-Drj/niL/Yx)L^w8Vw:ctct)WAI?JWlq@txq[|(*L7@Lwe?47[jsJa5f:#[/Oh.uFF`Ddgj1yvIWBQF_xwglI(fjM_.QPko(cI)nY,ROjYq7X[ICJZBY;+F/cQ#Q6(^=OYu.4KrETh._hr72Tg:xU7x23lj:uf4qRM}NE?k^NBe=jD-hY1@jX0JtSuh}^57/O;=M_V[8:BLxQ5z7,wJ62NK4KCfC+%A(ovfw9w/[Lv?^)cEzEM4+%55HrUYj4*4U8[)vzd@R!CK9w3aR,[_;G?Mfo/HN33t)5SoPG%@PGuU2/i4~C6mItqzv,L8!ErOZQze}D*;Klf*a%6?zI_xHbbRnx0SXgk65jz5@i6pth;ch.ivcD%o|rihOs;*C#?bpcInKv?j8R-tC81O+!t4+@A)CLm)*0TIaNy9im;q+m(8CTIT(^1_`}W0j8P#%l,1E_Ga/*dZ5gcxiq*iuZDQIczTkxY4ic,bH*Hy,F@eXKFN=g^NOpB.w7o.)c-lzN-28B39BuSV7,OMlI.ZZO4-6R/bkFIYxq;%?zYqBzqPrJ!qa^xX#!o4,oRA?^~ml.I^0`g8.A_jxI.+dK)zD)yC_tisN)TtQRqsyyI:3R[kKvnW0o3=#Juz(h2/m|6dvbyHMzMFp3-tAtjRaBIW,;fdAq6nR0C^p(HjTDhOHu-Ql2/_;R0*x!,Zv1Ya(qn5eG5UDkTAUP^A9KL[8zAoZ(v5sBv^q}T;-H)n0|p}|Gp2O+kcWesv0-vqm9g9^))59ggwc%5,QUt9W5:*j-Eq3pW`mt;T21iTQcQ)%90d9BMB90*8Q:dP^[rVOg^M-(FF4,+!s?_N7VoGweQTYgo;te)xyDRVP.%EpNi7hn7xz(|lmrq`5)b69QTT827nQ2uZQ0qP*CaSYRthe2Lw1G[I|RmRhgb4a_Rq0:9eCb[o^U)3*t[D|Va7y4fb7/j4n:2aHfkA}9vV_RKktg;-@J/P)7Hff21iMrk|zS8M1;p!##)1VTG1w;5(xx[H[8Ut7RU%tmm!|M*#E.xcw8)V!JPHXP//dKxSgPg9yMTyM0PL+=^bl4*2MEmbIm%DrmK;SkY+riglMrEq}E.IV+PTZX(DLsYH@2et~p_CLPcpp1Vko0ql9P7)v2/y,RMmdK8Qb8e|MkJ=@bonc}ijrcHbeLOqMi|^+N-T.;s.*nBmL5y!-UmizHA.PBbc%3i-Ps;0R*Av}iaaNgSn06DfR,n`V+Al8_}tixG~LO4.eFW}jX4o=;vH=F7jeJ^3?vH~cV!1n^)!1X=?+Lb79bX^^%3nn*PZh[-.-(1g2OSh@?y8Iz7Mez+=c;drSb@WR.RtUYyo_TN_MTfUXu#^r@f17!Apd`4,WvyJ9)dbsF4z_eGjbecFYu2MaH)/-`Yo)`-VS6A,qg/YWYU;AZUSMIIPrFjD`J-,5|+v6@8D3~HYQ1|l[4a2auJ#g)G!1R:}z`RDvwSOP@.8!cZ(pYZjym:EDlIvDlK3T7h)tT1@Bi6T80.aOB5yt5:^K7tF#dpsZveI/tnb)W8WRu*8oeghKr%v.2N^KkrpVMFJVP1}/KKV^ny_9}mmVz6[1L*.4d=_P18#4#yPl`mE@6RV%;l_hd):L,fGFVO}FtVd~diPMQE~6_jMDKgPFFb6)HqtvXNA/xD%3:0AUXKb%:Sw!u`x(^VpL2/2XhR+*/N0fKYA;OEULM_*+Sufu4eGCU9?p)4bGT?oS;~KQONU5ftrqdxa-C4ynZ3-LN5fp`)Lc;NbH}FKz;h!svttq`SI%8gL;^^VRGA}y?`J1mU.0Z6on[/vX1T^,v9idJjxn#JJrMUu4w(1qIO3Fcm*vvUj!GF1hBc`YP`~aN9GuwRE5e09(67h6NE8:,NVO0gecgGA;MqQU8+XwVGDZhmTnHE=OM?M67Cf(3(SvB,QfJvu9dL,)7/!-pjFeL[C=VMRJi,ww%.@ACG(SW0@!5K9s(DD8^x|w[2CGF/8@f2[IszJRQ_L+.PrJRcyFe}#m[`lBZUqzoFF=X4og4xGS[b+w_i6TFI-WNdXUmtR(~2V68x~A;q(J8m1G5Yc,7UO}COaQWS~saXT~BadWNP!7I+gA?!lI3f%zP_@[)SjWYg~/oCQ:2*/#~=l^E}wB[uI[hLsO=D[tXh!G/smW4`!kg:,)6m8Ac)-gG=a;s(Yp-zR~MlkskZDLCIh+I2YVxhNaiXci-o}p7*}Xr}fSW39%#~tWrS8V!MX=RtpijXoxjy(*m.:Dx_dup9aH/,lJA=6Hlt5;vvI~ZH;(o;CtL-^UJ1@Fm(^Lgdu|5BqlOhLIrKWv#1-,zl(0cnQpCfsJa%vKRv0qjPsJuR1Ye|QPpR/S9E*YRse#h9cu[,_0Nu*FSULU6L:=?TSNoikZ8E;.D%#j|9II_DNZlac~yP;JkY8C9By8(!z^rzRcDH-Pec84.nz1mfG@*^pfHqAMs,k7e@y8o*w15I:CJq@V|5m7d:KkYe4ZpTdO0!7-8N5w#/LFalEm+W`@L6TW48kKzNixH5|E1!b2N#jO`E-[6-BO7Rm~Br3/^3?3NRHh5Zlr}Xn7r%C+z(XK385oUQhA+ThHi|ZTc63z`ZW1-v#-Z`hJqe3MgvA%*1-Ap|t;^N52p!3S8sg=gDE=a_I;T,aqIahEng_0[L5u7wRp=RFi*9sP.D0u8gSk`i*dWCcg-^=ce|IKGsi5dUe~J;fnldFfca^v|/rv,gm:qIKibmuHhvjAxRV:g_7d%vc~rP7%@kNDlU:Qp23O6^?Ys+x~p_rHvDR=K7W/aIW13Ic;VGs`s05`,.+Q78?@jx:VD::gVC2geUSBjy*}9g(e#g_?eylT9FO=9pT+NW._mrh):%yn%O#X[BXS|Nss5.zEZ~zO1+CB)#.g2!@A+o4U%@Sxu9Bvs80v3~2Al_cYm^WBf7=-L4Uu4;zVZBhw.wF-Y2H,X4x_(fzN?/:*7voQS#W9bgMF9GFvQzBen%)Qm-U?8Yg7ES*-2k7LG;x`8XkxV5oczW*}V2nL/|JpwWAsed9suFFWkd*BZSBd(y:ohqr||KhRwO[c9h1@!S4F6fQ.k:Qz@^Va4CELvAR,ni3`dMbUj-0(=q!p`H8~6FQPMg?UN2__B,jOmJ0K3yd?@SJ62Fun,!Mb-M[V4?yfz0Utl+tQFcGnsP%09jV)`j[@p|0SFM@kzjgm)),-Xrqi@wEmc[lv`gD6I:Ho:/3buaB=dT8oj[TdwAK,sU1[3^/_O/#qd8JE!;:t2Xu29Xw@M(e`^3WZLdKgW3[/A!fL,|:doe!W_Lql%ms|NV5GiLHW^/=@|QRK-w_OYyW^tt+@R.VG`pFb;Qp2sVAu*Bf9[+NcGQd=lFh~GZ=Z)FezYYtglBgs)nfdJ[Pp0E21rKaC|LlyM@-q:./_1}ylP^pAL3M6xHp2!ZrxE-?EHPXJ,3wuRDj^)QZB^+w4%G2}t_JjJ=L-teq-ua5E[+E5hhh3}GN4,jebC/uoEWx8T^uweui9pH+A2/YC9qIfW3H!FUdXrXs)0ly~u,m:|:JsAcA4K#Xv#=U(2[+|@rWh`28)-!,L4Thw?co45(_6-0.KkSF^xa/^xa8OH=)c./[z6xn`nzrz,Z_R_a@Hs0BGLkJi1r3prqLNlbfkn.N799*iwE:JTweSczh-e66t}FX62DA6LO6Pa0)WVxeKfAiW*di;RHO!fTDUj~ibz:}_1b;h?~Txs6OnQ@VF~:FF_[/G`e.oWRdh4rs/2VOhc4bXTHlv)jW-L?w:[G.0j@7|=5Neo(v_)Z(tScVT~Ms2vS.P6MK*O.;+I4Hx%2;6jX1`isu-8T=)WZ;M)h1:Tx5fO|MI6qrb:hUG;)O8p!B+;l#@,2KHV4KD=AM}%jtmP@rPW-Byg;UBl9%ax)vmn+@o.2R6|k.@tTv7M=8kTDtK[|MX`^aWY+^Q_tFp!G`IFA4:jsKiZD=WXofn}kR*%yGhc/WKhv4C=U1#ceoVwp_8%hUCG)uU?N6WG(b+%4VaGQs_Q5w}1NXkOd=*iBj2XHG=YX6rB3!pq[%RF35HMxN;y(s[YRLg(F[D~iRI=5aHBV/XVN?gSpolh7VPtR[RcPjp.#|!9-2q,CJRDL=yLxpE!ddMZCV!;0y0*Kc.A4YlusZa5yf.a0GthI#b4,~_:lPE5R^?:Idf3H6c.C+5W2%PP2,V:./2OJAU+?MnXXyP/=[/a[gY}Rb^MhbiF#jh3[4m+/Np?BGURXYsUZ1DhmQzphqO}mu:o`Pke!Lw.c6|^!YM`NBd8Zm|8O3KHjENFfa0aULa!DkT?mC4%hlVfx.i}ahU(1ree4nM}jC^GsbhgjaJ@vh@?0+%%eIMW_F_q)gD*1:o`-B~TYmq_C1YVa4;(fiZm+?IAJ;Z;z6(KIfef`u?(%7_tR7N63PNb#;IT6AbMhF^2d(FP@U)%WqPs4sU(B?+Yps,t)GS^p1K[53.b_*s9;b#98ll@.M@+CDwV12z|Ve43eaQ,~WR=rF*a.0sR7?`|NVd~chrJ%!4wL:5FpU1/lMGLR7Ja@csmd7Bg[.(p_`yCabygtgsvR,m6L4X0u1XIkT5xf!P2)YeJJFCilrU*m|V9a/iqgp8a22Q.Q,J.wMs56ROF)u~@eXqI+IJ@Ct(HnCOn^FrwiO`e0q)^_he7MI~;F2w,S2TQ,kui_5[Wlcj3v@ApP0BJzBFup#cd?sFsp0VbPO=}5=@j}8[rbdB(!=Vaki-yI?=J.5!:Q@%X;yD8wHt~-bClj1-c+l6mCB/T^i_?GnT}0ESC-Jx=a3n!%/f7JC=FK?ZHcLqY%ydyh=p-wGnzH1X(zpE;+bo,V:aY+GN@yFssp%oX^Y2(xvJWjj[g2[ywU3Jh8HpP^0ATSaIBR|X~x!aqx}1tWF*xiayIJK2nJ2^Z/9a?*f+:}/IU6cERPYcMwxqG,%^C;[-}Zpe5lZVkLcmAA75MWG2.f^Q0j+kL#0;V2t4H*-o+|X(OY/aR4LL3ghK5iOl2owMoT}q*2QY;OY=@7RQ1fxW~A9F/.EA:RZI2D!-+L`@HhrALYY)S6RZg%vGFmMhRGoKC@Bp7u4=^*t`v-@K:N!:wPO5FX5[Oh5VH)(a0?Nsod)3~2~Agt7R7PE*@9NOEMQ=xB9|~3*:TnlT6EjJH~c;KW-Sm@N8YtZ#=W,Kd.Y?3YenNwM3)j|BYpTP99UuX.jnQm2._)NQlC|ZB,1gX99IJa:g!1O_qMBy+,QK=gE5:Vrcu5.mr/Ejo976aAKNv#xKpl!3^a8J@?uQI2yJz~YZ*r6G#X~L3OY8EC=fxY0%sKHRt!|493-vc,hub)LB?/I)wXP8B~vXV0T~D(Din(geqT?%N5A3c:K_D?^Wn,1PO:DuOO4UnaK~/5GlH08QSR=G7z.|Mt8q9E*u^=)C+zu0):+-FKx8rpJYbB@-zC0g0Wl:UqS2Do1A+~sYLCQzZTcO9YK7DGYqNx2pmy5E2~)G5D?;e3n|%I=.^:zA?fuUi;=(T6H2wFs;l/6fr,VZg1auBa!9%!Y2L6vBkEO;KD)#zf6}=}8e)gTzRwdO*J:(piospD(DD}nvKb,K|`+nY@XPk;hxhqH3:xxg@LZ_|VMAI5ztpcklg[L,rZJOI%k~/^f3x_hQ7*QbG3V`c.on_vja-4;yBooLu+ufsWIcPkYqZ}(YEg~LMF0S2S%.#sfk/VV=+ZbVv%#w.*g3/k;gM%6[h=Axi0OsC~J?,P^^Ff5OAYm=hIheh-uCWrw2-|E%n8q|ELu)`5NTvV_)Nm:[8OD=FIeDm/I8h-YLNZnrg2ke:#.Ii.mp%XIo1CorzTbZc#V3xKmC-a-#ZbP4YT_./P[(#TDo7|,#b.C:JY`QB3qtEH/lst#C}@b*ytO6XL5f8aQDm;.uADau5rGXYnXNKVBZ*LKjM)|H69O(Q!p0~w2S5~Qw}Gt+8wS^CZrDJalQ5MgFxM):8NG7pw%To)H)_YkH=~-yAfUr=3yO46MFl`rRS^Z)x~jJ%T-1q#:Pw?2;BHzrG3!%r9DCGJH@#Nb97V52Ygbd6jIBVVP-6yUB6+S^ziol:;Pctj+.~0xHBAW}psI(UmTKu}=9!BIm::[+Xyz2sE6Qbd(+)AFDIBF.X?CI_nzE2ZOe(VyGbq*)JaL[,OoKYhRCvl}S%fgj4;c#j)Cl8j81pH(WlxKBn,w|M870EWdCgQ-Y*PyZO[,*/h-n5D@dPnoLqnr9?-~[qhD?PY2_.T!L|(gd)_U9Ddk|`kZ#+=|LMGs+)zOv/bWitigL|`mkV*b)PJPhj2^I[c[??,_!S5_)Z!3DQZF^5Wqx`%F|LA%e;yvXDGLs;I.s^j52K_VH[+9^N[#/7jzoGVn.wE)+qZy92:|FQ/m`qP0kE^fghprSb=UZ6^oPMwH`3z!tD7ld^AZV}:)(!Vt9aUf?NHHheq,u+8zsRp;T(A`*;pq!:@3K/fuMw5oFu/RRg?=e@8j}1W(~^?,9_F:MVdRs7#Y0|IHdUY~WPL:FFaF8pnEsJ0*d5IS74Gi*X9HzMs7IBs_@EIO32^ba):ukJcrjR+n((R3ftb:Uh,8pAf*7ba%v(I(s;KNF2hnnYi[`!A7.k.Da*PUVMPE7zYG|}f11Tbh@oAU1y}WTIck|6_O,ocb`KGxucEM/8SFAMi1HjV8Q[PK~[C6BrW+V=bXo)/85l!0~1.fmQY+ZWuQPVouv#eBSvlpcL#pcfaWxf`Tm:yLqNlMZKk^uXy0Q~gZ5!PV:,xa5(X6X[mnwj3On}kOk_/|=B(Aj.XC4~sWY^nvctAR*LcYD)-=T3bynU))`4i`AaiW=h6s!T|e,u~qvzy5Y;`S8#[b3Y#c0=g!R`Tp[5TQHVA*~yO^p@%fn8)@B|U}W,UM7@J};,n:m0|8*G__f%FVmjfL2F);}rz!aj9ebN^r|a^_XBAshrEs0JFiih2-jDu/(+FP)Y5w[Bb[9x0;=t^pUk[Qsa.3Li3,b;w[R6-/=A8lkOIM6U|H*.!ny}kl/)-}Ofxuoy3d%H98OC/hBk8LyD/;[SE-WC;bqd*;hcM(kmg5co(c4PaRd=KU./IJnb?=Qr8`b4XKE6|%f5SKs4_@itBH6iT-Eb@+k8MjV=lEOl^j-MYHrWe763uBY,GMo%_R7%|l7X~Q3N)+}1o+/MV(W=RH!^Jd5wk-yGe2PAF},IUBrI!zmw^PIj#,.JM_[fMY~eNh=6^Sx3E@M^L^@d`;GqCM1SW|@M0w@N#Nzp.iN(LGH6DlBdj?9J`+bjGnvtO=f/nScO#D0L/:7*-Y6Rx)8[PB5Vu4_6+X-ogO,G[rJrKo}-oU0[0?JMfsd75@cmA*BZ,^F7lRfG7u,coDA%^q!wV4LZR8:@De*1%3+YAW|3DfWUh}mIcN(kr}@7eFlQFO4HG%;ZtzJ5@b_53t3%un!9eiyD7dQRigQ~#.2y+1=U,!S,y-q=(B9OZ-an[4*0s`k1Md#Ls.Z/nuu^-2Ce6:|C?;-5o89|+~`^)S9aEiz#ZcHF+ja3D7?t*1U2)=|mq4E.0xKU`),ll0,~58bi4_F^N)w~GMhyPGb%+V[|2#tko@tLE^W#+[[g)#HEtVf#1MSzLTi`CZGie=oz):Jm3zJbFWmia!y#xx1GHK=Fuvn8UowF%)5kziSIv4:RRE=i9G3;Zf=F:9|j2%=12s^O1*)S_0~B!1C4;*,tH4wyWa`!dy7q2~WJ~t+DGhkAZIePF,R7HA^x=;G}1rId7HyaTp3d5l^n~8plDU5v}%p6hJ%q^.pwsKHvKHF!CMziI8HueA91)#|iS=yN5Y8[)`I3Q~~YF,Cms,%HP~fy6),9MmO9hwnu5[6%0(m9ThWvsyYuTa3dG)E#pR3,2H0xinQb5RuY(8ZHv=d!TN5*,PtRtR*O#Ncn`JV0y.no#FQf,:jY6~+VO5kH1Ga|a7`iHrSrD:1@=@nj-q6)=5x=kBZ90Z4XruaH-n|i8Ci}}fS:FD%rB+ImWn7D[=qdo?3(5m?,/}l.-15I+|?E%6Hsr[e1RW`-*2.hn2Rlf%Zvx=[x.78%hM-!@n?zegZp;J?|@wlQH:Nq)}yS4:S_I.bY8YrvqZt@eBQua=PC,QHC(=,4@J|Wnk#1Rn@T`(=d46EQb7:wN3`P=[gs3P=+kFXz+5;5^!gU^n+h*Y!Dut#6dgxwF^r*sB#ms|,5ixDLk^`KEncB-K77RNHt^SW!y4|4JEFVx##xApDJ8bt[@*.4.5SY|S@AdNc(tf_%y#VFv/cH-N;;kwVFUuE^Sr,x1lHwGe@bW7*Ml^;Bq2R7/B/`*x9@+WontDvY![Vnqm;J16Tx~bpkXO)Ubcg6#,tczSA;2)FLo0Y10Pzve0@DJ@`cj6gO_ewiRLrye7P%AUGl,`y9RGrcG2kpQ*#AL*h!PHh32:KOR2y^(|z5Lgu1UCEZRbAhGG+i@wVZsLWY8uR_I-3SZ^#u,Un%umKa6%Z`kD|UN;z|lRL.aB_4DfAy/K7D0DO`jv%FbPFiOOtQD%*5l4bWh*gC![UvYjr7-Q3PWF7q2u=cXmK.rzuGJ07U9S[DPnR^B2nqGz*VhTxXH=~o9P.(+yE(.VT4@eq1c+s#*8rtg3L39c(iin)zFRu(mHkl6wDoTMh7Cy:Y}i=yf}Sd}QPf#D30BMIW4vF/kWAWmD4%~=ll8!V4x4T0(-A#2#EI=VQgt?N%BJfGjs+[z6=64PE5|kM=V9G2scAH^R}XE^C/)5x%P2XU3^v(,,V3zLkR~+9cP%;rj^ooSp`uo28`25FQfQg(@KE:c)k*EJkdcM^!#Um5/7C[A(%kXavblkrCK`imCzg@Ca[mz6*D05NOW)1mNgnAizZ^T.HbUK[9L4F8RK7-;mV9Lg6ojM47Y`LL;@e.yxZl0,yxLEX#YHERMaUA?l#f@/X`vB-jd2babVFXLE4_=D#X^%`3%P8:@v-mr!bngd1QtCKx|m@jFky[Y6L,cr0l:y3R~Hna1dShkVV12xV=J|X|6;p3?XDs=dZ=L@fk[Ah!xly,,qsi5226tY^nNU)Oga38d[|bJeLH^^`eL#k0%8|[W}SZGzsH^4v(QMo.#Q44zFaFPM%*sDoMY;RcgYyg_*q,2Bg~7zOxb6IvJGw+!qalhHsJoWD8zfN([r+kWCphj_h*)hEG8XAxBDv(O_+CNRsylR!a*-#LcZ:-CP!eV[ycHOw:f@`kqg6[m`MOl@mtmK+AHIqoiPZ6,tDm,6k[v5#(%um,B,z2mZu^tZXX(cEUmwO%UQZjWPhjj%*yz7v^t`!Kd-NCR2YI.Te0VSARS2?H^n*(RPT_lars:jpKHb1a8rj~96Aq2::OLxk7ZxUqv7:U;eQ?yNrhxNa))I.?P/TLQnT*xu2svBXWnwK%^7Y4Er!CAI|v/z?RNqtI;W:TlP}QD-2.EN=sr:uhlF}I8dCo_^z|xs4*D^NM))/9oQ)Z=ci0*lXnTR:+Il~_uGvZFPy|^k/cX|QCJq9bX=u:^IFUGSlM!7Sj-NXF;ps5c5#@E(Oz`;Th6tWzR(OwQ)qf(7hiHE[PE/h._6L)ASL8fx)0d%Y#XA%QD^+S0[oa6;DTsndDFBopYTn|x^s`h(3Oz!xe;ehp2M~9t76vdqi*R%N3_9R5u:XDq)r82.LwEXG0KCeJ=,0wq3%QfH,:z`Dps2oDy5kRT5z@+Vl2fAXoHvmW)ALoH2rCh|f[8#vk4cO=0+mS3Lh,28efILZ=ZLT~C})F=M=0xi,bjkQd!by33bIv1@Fa)W[cK,-xU_GMyz!p,u@cxWJIabnbX*K1m./.a(|f4Rc6o@y=RQnAs;`*DIEZ_2^Rk_/nVjexfwWb2?;ekZ;6z8^g9/e`5zFPh_Jrcua=}9fj@MHF|814WIMQ^1G9Y5g`zilh;A+sSrBV=?NE~YulZ2*4k6s.^HWZ},YFpl_wGlT@Zkt8U7oL2aX}qXlcj!HhN%Yuj+8|mmip(4gthVwZlJAqaak|Sf0;8SxOdyh?Y(2H%/zvl*p@Z%9TU[_h_`3K)plq6jyA6mDx?@Vs+Iv:|SyQ-.aAYGk.|%Fg1eJpbKKiA4.5rVr3mJfbV79SrvrtaQ9;vD_.Z5qi5C3rQ:2VfZ?qtc7RL8;.zes`!,4.?84_YKCeLXN9/cDhZeLstM`zLetUKZ+i1`5E1*ZX!(KjhJq/GBF_@T6bSC^a)47+mA.c=UQTHzlN.Z[GB*1v@07YY%JXAqKW:WmPU0J,omI3Cu6(KDl)5l.iyvUvCPuJLxfW7nN0Eu3HO0%JvEwBfYo@,EOB)!oL+4QhMPyqt/WJt+D083n.)nxN7U=IGs-Of~qMODAx,J`^1.xq0(;#xnZH9ONhE^FPvTUIc5;x#8LE4dHCX%aVs[G^w}LJL?5|VmlJ)_@ykf8BCUioZkVj3x9Iv_*uq4-=eFtdaeQSk%=ejP1u=)V=hkg-kj%}nXukM9P*R#%ZFyFQ778P[LHtYvG_t**!F*d?n#t#-%=6hc)W[4TNa1p*FB5H:uN[yI5tHP1ble)bD_gkX#?yT%7Kb[~i;Ig%c;oSt#d+_-5d42,?61aG%^8!0V}97pX;#I#v?bwn)}Bu+JlT-Iie9G)9+eLhBForUI,AP?2#LkF@[zes5iZNA*Xf=5Y|i^cYRi.O!e/FPw|23|.rJ-j-Pl|pQkbQG8N6Y+ajsuyl_Nb!P%m.HSB2@6A.rfYnZbHm)LKG?Lc4.Lv4cU6HBraMtA(wM)UL+=LwpUCk.U038F;/geYaGzQ}RpWg+z2tm!AHm@#Bo^6|d#j9T#~TxT2%Uy)wzJ2JQ8QBT2,=ZL7;/k4Ta2rNdt6i@Cbq3+l5sTV}wa:BUr+ARaSn-ew!0uA4eN*UdH@FTU!H%bN;gK9/_Yc4ER?D=%yn;dG/K[7y2g*Xo#sOnMeFjkYVoa|(|I4_%C=Su0iPDD)_?ZaVb7|60)7CFtnF`9N_a*xKv93v%H~T?O.:yic+UFW/}t-0bcd_qZMpTzlreGo0eP`22C5Ka0:xq:#Ab4r=W5o%hFPibz/+h?S2?ou?xILdi6;RHBgjWq2/lSE[1~OP3p(;6:@t8+9H~RlRBzixDEqA!rDC`Xd8y-(BvYh~n*Nabb5q4uKw5F8SunETfsEbD@kMc6QdoSw`g(lzGJe,7Ez6s:*GRvK)w%GhwT4BQNpCWT1C)TH?0n:.nU[qTX*|7NOg1T51+U3Bmgaf@og+Lp9UAa%Ro!Xb+-/Qwhm5W~g^:L4m/8I6}6d%Cd6Wj3%tnfz2kVls0AQt!?,w^[_DgY}c)_#`,B_h_zJD6[2^;rO?|MM3Eeui)3eMT=%^^%:bV;eoBY@FRQ?/NZo#QTv8IF?UX%FW1`284SxAX)5%)wHvdaQd7~*9,[)KE@))(o4-97FGHEia-}lL*3m2A:7k(bCT=r9ipflGuX}@0=LyklJ,RDu%ov_CL,.Qpz`+sxC-5;#[O@6;[@IZf;@.PZaahjrU=T;0[?SPKv?`};hs-BG_S;M8H(}Um64AGW#xy|j)_wLfUS.U5dpK+Dgq/DU3u=tb.o)s9+#!nM#qvv:j)3wrXemY9)?xt?K725ht@x`L;EC%vD+QLpTD;hQY*FEZ!EzN%OUtvsm:AZSJl[pb@4IbLcuDp1%U-atHF*J_/2c``iVYujeVT(_#^gHPtw?nU^d?B+LShW:GPMAey7=;),b}dpe-KzL?Qt=v6zg2@@v3TkI@.%VwuExIc47JZ3z0vEP7%WsvbFl1CJG+)AaV9@X:ZxB#;-T4tbS,cA(GVJEEnSG*CB=Zg3/TcOeB=L,y!PXTTo6YdvnLYczYWwHb:K,D)mRWkH?XM!/|d1WAmzO6=C1=q6QyoyOB:;PyeBGY(GFx^DEBK`8z(E=%B~sSLGOa!^Nl1YmgPpG`1IS8h_b6(u+He?nB4~qWD.+?FsZh3fVz+szby7.d^GC4bq.Nn3JaW@UW@L^T9Jh7z4LSwFV},QtSx)T=`tH(+ef4}D9nr?qhT1By3O(l*zl?GG:aS%;!35AVsu96Z,a5a=[IZ^,%aLh8gF3OR/3#:qEEH2K4chgr6Jr:VjdYfwv452l_3n5#I}Z~3#XlpXgAG9^Po7`Z6j*PCB-wA601t-W;MbJv33^S469ugqtVlTHO_cIbJqq7MHGtRY;0Wd,_-YyAHlPyT/gZ!TQYCNC,MFs(wsST,9`LyGW_:tTHPegYF;Y.cC^IG+WM~[bELX-?ri?+[C?}4x=U3~TQ2rlXUSF^RVG1*?3rt|T#K(/ha(`s#+pMZuKQ9,*Unb%q`W)w#v4KElo[Eoa%_@=jJCE,Wj2tfDcGijZYfeZZkQW}%k.MI9adhWQb^tkDWQR47=.ix6+MhQs^t6M`.Z2Lra7wgJ`y;./_tSjYw?DwzlQiivwgI;8:cRU[R`18mDjgfz.*`ZBj@f=@Knzg22:zLUkK1fVM%EQN|#eziep3@L~!i2bJL6+E_J*PS:q8V:H.Mni`B[1ABP~JA~y?kS.zoQNuaXNPKq38AwCz,_VOqKlnDuKW+5O#M4t7HG?aF9O7oTKoXG.v:X;s[x}oCOvpwH@wnVHaFBN0X5PTpI@)CU07LB,p1joM|R8`#e=F;)-2cCG~e,U5iepZwf8n?fVRPA^_6%ze/ha-vA+UJ=Q*#?Wt-u-8x.StC?zW+zR2-0KmZh:XZIP^x0wp*0O,HtL}i4bn-Ho?DjCFz2h5M78~sHyVWvFVG~g)4:2ON/HNg)g;qFu)U(T}y_fu6R4Pw+L/DCz|Z8hts4U*bj7rYaUK@)t+vrUrahqeQZlhX}yMI-FEkcp01-qD0Oq?9olSHVCX)01xo[5Sjz,:5okDkGZ1K*JFrqYC=11VwW:/(=9en*_w_:uUp}h1V@6LLDIzB00Inz?_!vt7#R8CKvLY|:vd?6:;|;fT7RLqE.#(?)A02qt+I%8h4lZahr(*WEhm6_.!8!DNZDA;qSXa`mzBJ!hMJr6V-F^_:H@@pC5;9RMoo9VVdvFN=5puhk[~oByEp;?#;(UqYCU_Klar3)6xKY!d:PX(dpmBSfBZD5_v!89d=9Ax,TNB3:2*b7PL+eyTny)V;DBk,s[SWU/2Fa6^B1VWrSGt1zE*/ET/Tf3^4io#gy;nyhW1kss8?4oF;8!V@OB-OIjFjzl(|QBVm}3~?q=6!d0jEJk1AeK;`Br%##4u(H*9R0MWy_~K-?u/v,9*+Iid.8bJT6|Cy?|ZPvdVR,le@OdiaZ(~U6Jg3GH-?,FGwi!t~=txk}`~6ozUA}RZv/SuBplHV_i;enQ*Iub78IG5FvVVs||6ahL/:Sa@nzpi1tQLOb~pQ!)flyNe;Eam58(:zv1Bw;4#e-!%D*lb^81|UJvIXrZL7CM*,pr@m!^4zf_DOC(-k(T`BVEiwZ.B5rbtZ5zp)/chUOW`qjjB[-+fQa^@fo4g;_IGrE4k0HA#ZzPN4YD=NwzAmNCH8to!oKA4JEGR!(^z6UDww210Z%p%?-c*=r0U#;69aqDigc72T:g+H0u!s:^r(8wyB9siVtqb;wF-pGw*qV9/zzPRs#(xAyy`Avmb,6s^}RF7rVVDP8aqwM`3!.URzA^A#t^?Xp9@jTTU-?w7^7e_^E[wf)?I[%1^.g#TbKf+M?9CQfp/CFJ.`i(|URgVv3w`0E#GN*A%4rEF8D0*G.oRTw%_1?3|Lm=eSX}o;0)_CTWxz(5TVz}J^(R=;Dlwk,A@1JC,F_uxC4Y9eadH8#mr?xynUD`6+sAF6@aJ3eyF.^C!..H:dHOSv_QK1*^l40e!iz-1%gR8PgSA1EhqWH5`3vn_9P*!RJ!Py4rQVuk2**@E2H;^R##8^`%L74%!E/Nn!V|*BR+@llv,Y`17[w32A*%n=mC%:yv9W^}hzQr^lo1tx!+q(0K;`2?|VJqLIfzpxhU0Z[zY.(aC+akWI(aq=SEuVIgSoABUh)4sc;GvJ_zW0?^vP.Y#PRQW)b+~.f9y7j~AFI:qFXW*U0vPQfF!yuzzx@6`z8yQd4rh9iwO,Y(XAEZf`:GHZ1P[Uf1IlLxQ.9X:Jv?uW1SUS!ORT:#Vrk?,Ha54@/IzmgB_Rge^S5+bn6K:e%X_asl=fr!bo)INjEJ_@^zG|[p?P5q;^*mQx;+5A=NF}QAGPthKCZ64BA4NycgGUnY7elL.(*l#z0?t*AHu#tNNFRm3.lEfs}KJ8q2;CQC~/_=.:t!1tb9,s%58}:#97VF5E~.dvxuKjl/Xp:8ZaW/IWvneninZ#MUYZSuDlP;/*itc:@bK:aLYR:Bcct6uu:(xxhj~VeXS@r_%v%tOjZ2sV|kJPu7!6hv7#1PEg=Vg-%sPz(FYrkyMCt?m^bGGtoPENIWuKwczNUezrwcEu3P877IJA+Q%MG5iAEPX|1Z@ro,gFV^,z=U_2PCY:B;A+%TX*Mc9cLF.vD7xL-Id#.Oo+hRP-hUk}0ov5ntQ8IdY1:;#HL`A7nlMczO9[c}kEyiTL}W.NEfb*?o8WVVL/pUxJI-Wt;8Z(G:Q@VsWN%hCc7V`HP0=.e)ms@lm@eG#BY_uJn/)z@J9q0H:dUuQ%?O^TRK1,5!f!)5ouE.YDxdn2kCoet/S,+9e%#cE!IbFpf:,%kzxy+P}W4W_%g./JE7_Ug_.9W9n3cY*^tq#t+p23asU`_4BNG2n)8J).|El`)(f0E/lW|e;X;#Ve,7=3?WS`2XMnfAE)?Z7Ek,Y!hGc2b#TG5PbkLw57QXt!q.aE6Pf-x?Bc4F-[/y2?-ZCxzy8/;(11:xR}?EV5|z:Yj8z3L+`tI@JADt3B#RUkPHZcBGtc32(_S?`+Q-Kb[YN#~*Ge^Dd2qWVTIGqM2jbmtbRY3[!~u=DJ[)?c-HL(MMkXm0Y*idcg`rY,P@9E}7,GNaUEDN^3yiF;a3YX6B(9Xzdm+Z?,CY_+Lc`6TSnRo-DtEJD=Q1RBkdN_QDz0gwgl6?I!xB:^Pgf7M:._HgMZ.ifqPa+6,+k:4wScDOh3lotFTPWwKwomA4kZvZ6i|RGkg5R45^IG^O?R@yT;~S;Dz)jJGR7g#5N|jw7Z*n*4ex7%rX);=1HGnOeu^:D:O+4KBf}XmH[llkR5YEEAi@M/.Ad^vN^Id+TPcfq=Z/7DNGse`IIAv^[3pXn9!.@qP:lLmb%f(JN:!Fdz~aNdH^;iFT;PI_JoT/,Gh5|@37sj9+*T7/)NmikaS^o?Q:PYeNYsyxYa9,wO;vfgy_agpYO~;Tka9;utbvgbLO`hpXAh0i9J,a[1IDKOCmRh=S/OR^(U8J?7s}hFjw5jxuvk^iSF4nUMr2In%R.t}W-1.uf9ZqcuQktMXfDRK;vP%1fu;8iI,)P:r.*n[U3_C}-E!!i#9j_jl`vMl?8xFiwf)FLgBZ(w/a!crIn4CpqTW;9(DZQOlv.PrtkZ4psSkVj;E=s-8A;Y-xN.O`(}A~lbRz+g1DOr:D+ZncR!XgV)wbaq:2h*EraV:rxz3hbx}`g`=yp9uaUaX~_cT05`Q`1`u0})fWj!TRb5AQ?x?@kY^`3|bgL2P..C=v6N~)=fQGcoaKYY4|zEw_xoD_M=G16Tn)^V7Og,#b_b-+qBUVe6Tvse:Q(~AXkNC=WipM0=GCDn-.k)`^whv?l2(V1N(nNtNA2CQ8C+(pp.AQ`d`XQwUKVWsxL[?gBWLK5ze!k6Oyb9?+H?|!SZ!_*Xf?N3.YdKD4_8,JrVVNOu[ycARQamlG/|2RG?+x0EiocY[q9Xoj9D}9Bv9bvkGvR[D/9A+w,uH|WEgYqp5K8nGof%cgP+mO=+UfT9yR29kxb~gftW|v5hlMIOMgcz[-cIC`KM@fbRf`@GbK6zPo_)BAmEY_[Mv.WfX7![Sf1NdYVK-HB^nouk|aZnWLTUjkS+fX}vYhQi/c2^ANLEnv%vRhj9,%O56NOI84#T3`r+wI#)+0S5UyLViuPF?DP#Bw+k1lj60SXGSH=,5xT2xzP(;_XCZ(r+d^p[hKOL3@w86~_oGXVX6cm=OGwDLv5d)-ma6,jrgh20?`FbL_CEVc}!#lVLGMT)HO;Kx}TAx|6rL`k*q_YznH8Yb_mMR72*#Sb/6}Gh4Dz!VirB!Z+A;N~*Tv(h(q7sv(~)SLXHywz,yf7VAz8EL.8k9}3~[!|`G4gsvsQh}m3l!yrdPK2OvtCXwnA)Fwlcpjs*=P6OkIOF3+sju,kwv,.8#^wMQHR/uNs@/qBCPlULFjF;aB[ZE2VQMVBr5uJ9O!~#I679ewoX;C5#+uGQK^nyBz+V-#*1G^Z_TV,@/,c`QFXAg9l#u;.OzZtZGrM9/n@w,_bJLeGQU@=8t=RNVdCgX`3?4`ku(wv5iQvwxxvdajP6mmQo;vj8H:*Wwl!`+y~MG=SuT,gC_cU9L=0Rw!kU?x`?G~?!.8S;hiYTruXCwJ(WV^?U~q0k5Pm/=?NS;cZyl8Ck#[lmOo%Z,=6?v[j_I92SX3a4O`([U*x[,HuLehDrc0l)^S*m02O5lV~lysZ:xR_V(u#_qf%+3dbq,Jn*miv;1hxbYnER(pr1%WYpT1XCoqDNVn3dve?L4.ue0AaoI@a))Vjy!bA.J4+[VQK1-ZK%`)!0MRJG7LZx^vh8@~2o@aEU3xn:onRN2ZH7YO!ZN=cb?T^|mMeg8-WLxCbhUv!9IMBf?-M:f#(r9f+/bYS1T?K0X3/IT7KzYp9btnpZ(,yexL@.HxjJKNHQwK|rW#N,EGm6|eZ=.lvQd`x9meU1i)r*j3_F``q:gQx%_KNf1|:ls%iykncE[cp5^LClPeQo03.7u6O}-jxwaTs3T/A0}Ju9.`Ktgl!+#*H6d,pQRf2Ct8e!9kTY,blU-zkRgQM=9?i#-`hB?X8_jm5Gf.NfY.s+d*0`XRFa_QQ_94*iEsK_uKgNo1,SSz:ix![cSKN(I4pTE6(%CB[5/Gm-~_0prmiF7A,acbuh_:[0,r@19PBN=!CP?5YVt!Zd)8^)C=--;f(+4[:TkV1it6B4kUMtaCZ}?j5w_3#rNuL*Lob`~~rowMw,4CNWoa.eB}_,}Dcb44-9@8L%2![y%13Z-a(4Y9:o6GcpAv#1E@FI(KloZM2sDl,C[e.Ma,!QvQ_bdB*60_eB;3u8?ao@%V3Y`89C8fYQ1IZp2g-?F6WXG0TR|Z)^=R+uqC}aTrOKanLV~dJ8CqEXHK2bO=8Gb;!8Lc0TL4d}lq:*.LUC!Mo1KzlPj@ScCT5+,%@98#7Or3fp}R_75m@OmxOs,b8x(7AG2p7fMi3z*WC,=[,=SWYMZ:L=Uw5Ewl|cnM7`/:cvKtpy_ehC2Y`uVqPnXsnkSsA)etCClQ9%VB,oHF)gaWAgOdruSm|Fcn;k}EuF=Zt^U`.[xHN%=DB(-Fr:AX65,s-dbMV+hAfy6:PxAqYTxuy;yA)-S-?d#J;hIq018k_dyndb(|YmDJbVJRbhADAW6:LJ?/71WyKi+8E3z0VgiQ)y9,uTUX(y72kk+0pP*@5:Xj,Pg;)j=35gv@N8!wD,wk/WTQiqqB6X3%J-a4(}9D6ry!8+%l,Gcvm)6OfkY^Q8MkpP[`R7XB17~u~IHSrQNExHb~6jy-VK@kb`O6;;bmeZYFLYD.D:EDx6t}O:Yq2Qr;Um:V_kRTI%0;He=E))/QY3adpBoJ#st2:6G,;S.%iM!xmyG1x9*G5N+5*!#HSwYV3rx79.whbH(J19meQO~[AF|6-yhC~_(4^,%!H@N1WSg?X6ds`ebW!=w=ZOfSSk8Yq!!y|C-gJ*K4%onAm3KP+)h#NvteNaGz5VRmWyv6+PqHj0Mg/):Lo4Cm2E=fA6:cKmbAw8uSffXD:OZkc;UOOj00m5+)P1N^TP8,kiz;9kR)Lh^Nti|XzfSvHQ(tZ%W[Q65:x*IuVdpYohD[dBk%AHniYhI5AV*)+WUhakR(RX0LhSI#:`cb=HT.KWMnv#HKK,n7|0Wyhk9VSo9S68^_y0Lw#w6e;A3c~2HV;rb0ZA}}O.-[Si8UHE/NM!Xz%kfX!|1I_F^r!Q5iJ1hH0HFli(An#Ur~P5w.Zsl%cc,P%AtNB6!TFc/9S8;F0pHWeCEx3}TIb!sb!Xtst[2y:/C|VUrC3wj?rkCF0`9h}[;9k2ho?zXlBK%EhT+5UyGHLH2Ah!M/_8N3kIL[DdVnduwV5CO/IelLCW)jJ6M~=B[Hv^P6a3GI/Rd2x0^/1n@;;ivA0Gky_;I,;ZiAc:Csubj?kTm`xp[@N7^hj%e7ZmL+!3Q91i*7H^+x!TpWEg7w3ogn=NSH^s7ncb0X}E|.}[:w#!t8[=m:`-2lXxc+q/;(@c(Q.%|G(Z3N6DW-4#?Kq(n(Keo;PuZ=i9^Fc6;u7zlg*=QPRGB(x4tf*3GirJ@wk.Y}JF%0T^1Y`.?1G^j2SH-Z}imJ0*E0keM~`h)5`4%;Mu*DuZ@qx3IwLW#VP3w.+P6;eu/Ka9zF.vXlZ1Fpgbo*i~S*ZAIaH8}rCAU@)Q0#C/IsXvG5`)4zs?07i*LlxFkuGl}+[f7=_qC`52im4vRaWg/yEQgXm*nJ21RS)p+hj-^11sMKYbu?ef9M0Q;:s[Iz;F*Nj+2R`Z54,v*pSXaDFnklLqLHu^8N4,Wi0OTiZ%fD)2sxD?THlTjS^^aY%qxSdRYZI`,Cx-~s1PU[LX.wtB0P}YFoFl?JOIe?[eTAuW7MVw2Wbo_*e}1,n.:#x6f+/6q^0PN2@yWhKFk5(f/hNbAPkzr_L5`:Z-N,mdW+)-n5vIc7/qtPl+f:SW.ok/#VvU?3NKC_1f[0869fn@q?T!UPDD[aWY8Rt!TI/o+.ZgUrN,%pmk*fC;XE:V!6Y15IYSE(-c%^.r1xB%S(~-FTwTp.!0M?4b*d4AR+2.+(r`TrF}hucL1%[ymk9kZhwv/2ksB;Vo[LQu^gfbJpx=s+NnEclA`e`}#_3,(DU4#i6^!.8e-oVd6GX+PYmx|)yWA(gh#B1x3yku.i39?xP(,v;dK2wtvxpO6A-stQxO)We;yhOwkvbr1dgL2VXbsk9D-w^o(%0xyBCu0g_0UNAjKMY+H}/b`0b5mhqk%I;?~OQ9Y)G8}--0r@?7caDK+|st_Z*2CPEL2uuw(%|2|`,wg89l-p3fOX9oMa_0*-jv!N?,uI)N5qLaqw1rgGa2)N/*%NwJW,B1|wiF7rV_P7A%KIX3fHZD7MW6iwfLBeElh8Ch-+#,|jAZ+L9[J3kZ9`M@mvmZxMHEBpJ,z4tW07I.3e/9llECY2F?5sO%NC^QqBtd2I=;ao8hA,MFD%0NnR/;P06pAeZyYH%Qw4Y(*o?II2@(HjT[UubDHS6#}ishWADl8)Y~CGYuD0D=|SVa;%He()mlpb!%4n?szTl78PuX(952@6U^%aWywhou3=CauOyUKBh8r^WbA?4U3b*3p3mE*yW[tXDn/+wCkI5o_@NYIEc1Fj~E@Yvm}/Hl;C;2VkHttATNkO%t^g*vM.cVk.0eeOdOCt)KY)WewLbS_mw3=_7q|OBm#s1X%Wg+rI,t-HT@464+9;z9v%-cJ}J5f1a~X)D8+,u4f4s8B0@gBpdgbm_8Poq^KMGx?(tMeZD0;a2Y-@*1RH.FAWz,J!s6vP74_00duLLC)k[(h4ge5Fs;)%SN2H)c([y0;Ep(++b6,U@6Hq6Hn|AMgM.6`M?ZMJo=hu5fB03kfuRgU~5T*od5-Q~l;V:|wro7zIX,BSjQ/sQV-ArALw/3KEx=Jc.D;6qP=6Z84q7|vGzEPNT*YfoIHum~6B8xJQbUZkmEM3owd},TeWu1.Au[g6A(}~7y(Mz-0ExvrO6}sVsGgoCz,FG:`5.LpsU^N)j+%Ct4F8h./Ydpde9?~ji;h;t.NT+N=QNUTrTee~M2g6@yw#:DnZ;vDyX5X5rw;oDbb:DEHU:17dDEBiyhA:`1+85X5?YIKWVO/E4L2oiLOh_b@hda!`LB}YW3@?1f(A^)WEjRWyY34uFNtxr.R8XACUiP/%+0}a*68x~:!3@)whM:U^Cjlo_K@pu[jm4W8#(60G;YRW/j.VNfIQ-SaRlM)Nb/ZH%v.13mn97y!4DaoaA?}33-%W:G5Kii~:ZLct+?q)sT%eeEGK`3C3B|#(bQgHBP@-`Xbrh65YNGg:3QX%G#O2s@2h)cn[9!soNPWWLSw*4NmA.sJc5H/+AvV~fHs5Lw8q_rO!C*MdC9ZLe@XR^Hg},s~hC.wjv^I1PjL#+-4,z^96-Vf?mVWpKk|U_1l6*g(Lts..#/KruiugR8b1)!OxyfeBWj8I|9t}FE@uM/.RhGpP,|hL/_+k7ZyM+kd/Y*Pj?+Al`UZLbk@D=BC/SYPnCbNs%3a))h`dHpZ1dBseu.08_5_+,jwVztqlK_xKm.2)dn3|/Lr6Vm,#fy%W)[)[rm+r0pWqdo/z1hM?MfY|1#^5x#X=FY%k_6uXgLyOR0g#kQ)ozmO3CAtI042`KNd/`xrlCcVL?RDB+hLY!(sD^+?82C45DmAyq@}k}RF%Whuny`S7|UW`=*/oj#!/Z}Ipot#EIC}X(GP`NM%i5_qu@+Igo6l3LUI}H!|T,ueVx@!_@Efrz7)qtE?|/wq)7!r5lwuyMU2fVt:V*cU}P_fiE-!XV7y}o5o(1%Mk?+zhJ+r(VS47(#53JRkH+V)gc!RxA?MTtM[gv+5c)IXY/z|9#|~;v#3C.QhJ73%VSp3TBNmisX[/RF1Ry_6E0-z./w99Lz*Sz~a[oq/,ect;mo~189U[o|v8)NYW|+smN)M;gX}#9B6!|`BmoB3uxyPZVG^+B.swT)/NZ[TZ`kC.P7~*PsR?h^7xU;8=m(r`XFBmHhdj6/aiX?D3_Opxym_(yG:hVh4/~rS*Kn@0d83B5Bz^%_9hdJiq?jU(.#Vb:z4C3~0G%uFd4D#XrKWlps(O!tWcES`/^(%a*EY=ej-F2T/v^-+)7.dI7_yl}V,v8?NJUI-sJkFq6NJq)!2-x-J^?BhqTZ3+vVG??ehKeqA8bPsjd`jbd+xu}wQA)T}Rw3[^dv)|Eqk8Q8wa=#Kfv[I}s#)`CZ@yv*6-fmukQ0Gq[q0m@FM6^|aUBxdxz`Kb_%t,Cstax5zc+qEc9Q!(fWOIVfq_NbvOh1WsqTVp^.N6DP,(Z|zOnQFKQH5xh@aXu^12`NJ!AH!9m:308V=7+EHByEaOs,r:=wrL.ZsfJo}Ui!?.SO+wg.^iPy!ZO5P.kHlu8PJ+F}u;;.i;4I!;oW39ZJU-Ssbcq`uH.e|U5Fa.y-fnj#|SZ#=4qf;-dwUv!OXt2NtFg6r|2IVP?2dy1E5;zgK_JKgr6j6@DaChid#uvN|ys^5HP;SkK}aXOebv}s[DAd0W).6ClLV*C?_?3LfYAgG=}Hb%dRftj..u21yHf7[f4|IFbgI@w)ynKQ1h?UkMbCpA`P,Nw/H3yXmsvk89fzHH0K479aDOUWcEhsF?bk}@0-b%8lEP~:^_BqIr-L%?N`hx.`*%JcEL:*xtlPmy`.)8We?r-x!8Ex-RC`7trDbQ!=R;fmvCVlEg;;c}y1q`K;`_AD6CZwBiYBm58e;P7y}B,(y4BA[dfCHD(Z9bS^o_.l(/bOcSH1:fv379EC*?@xcf*4Q1or)hkUGQmJ301?Wv;I=nq7XQ8*bOpwUWuS=/3F1vyDb:@XnIq9w@;~JNXxX4X:di}N6n:VB`T8SJ/}Z2pPXy)-T|~!jPOh4Kp=RN(UhgXCPvo4D5)`4Fz^IO_-Lx0P1%,(e^I#^#%#4Jsa=/Y:ug;C`pMIPN9a`+-m}b[htJ0%Xh.U97hMHt*RR}T1iSB3aD)e=)W940,:avEpr!9GDLDSRQuy3W|6x:=ti/t[QP6XnMm^x^pQ3RAw/2`gVBlOhfO_9sj5@/x`YBy7|ib?8XgMHn%qkiPaP0@lwX!2T,nyVmv/K!~lty#a!0K.?@bcT3b_uDw:P,3e7T`JqOMes8qi3v:NLIvT/FBbrVp-alcc,DqDKqZF=d4^h?cF+awy`K7L;(-PDrY(Nz(Xu%SrVEcz#[.XQ,P5IaDo}KWLrQ6UC*l[7I4@tSA9!bz/o86vXS;PuW;^Eu%6ld:t/48l(XS1FT|C=(pM}!lfAd7TO[N+/^O%G:JULfEedE`CQUC,=.,D@C?fk?z.e^zgKH?ak-}Q!s7n%DYpd05M-QR?s:q:UkYCV6wVnG?%zT)}Ji8,?AMsPu,[I0O[mDsFL_7^VmO#O^C!uGn4H)5OENvLE9u}|b!82^H/_RsRY[LjI=5sOPd:(Kx#Qz7z;|G!jYzw4#(Gm/LR:P;1.Ic,rrOdvmkz:*U;iw!pQL^;3oknDsuE9B^+ikgwJy5|@YAvPJhU3!4Vx@}=1#x_:mH7uA-SQRSM,n21S#!AFc#O1M6JBC`*I3zmbR)M(aQv*Dtx4Ma~xM5QH0+:jr-/%u#.?V=r+jOOghZVnj(y9mWZF~/i6Pei+8^J__H%|s1AN*)Oy6Rcqbc^@b4_a_gi1*gHH1x3gNXNowtsqQMwUPZ5e7=k`+;(1^g-1P[k6Eb[en-,-1q4tka+dah2XfuNvlxu?ZnFEgOCGGJAmsXSDCpsvf4xFOv(v)hYhQn6Ab9CPTqxxG*,v)_Ow}M?wzYCouD:K#RAn}4i^H#WxXUIzOMyrnW%#fc2/mU3OBC[er4[NP;0^j^gQZH4v(bkGOd+yY8bf5:hvUF7q!f7^bM0(1;O/_FqMNOAND(ghcRSs^xsV*E0*X;4W65bH7AOOLr9@LO[N#a|2Pgyx(U/VKK/^,=hXvybR)S:AF/(m00GdTb7OBUSBtU@Y+e:?9BDTu7KzwBf4nNb3t_Q^d/2nMI,}SU5HP=cw[b0_!i`gu+0=nohJ7+DQG[DTM-N@jCU:2:%k_WMm-rkj6Dr/-Y[6_-mic3J`fNI#Hb!M%r/wO:tcrv0O0WKp/r[VvSIR2dq.;MdV/AS*-08i3HL`F:RTH.[r7/5HGNGLcckL9Z3m2Z(J|3s}Mm/?@SoaKyG,}umj|5knzzpwBAY3u#Rz3ZOKwHwwNyepa?h%8wKy[aR@:Vf:(8BS21yI%oi5.XolXA7V#!|vO-ghUs7?qCzR5S@Uc0D}CP_CRbX=I!J0@%.)mgy`CWWBLwo`9cHaM[=52kkx_e.;HH[Z1wp5wGX82Ie%o/,Nh}o^:mCN8Q:Sehg(^zS(!ZJ?H7APi5g-6^b.V|3QzcuGkcj7j12t84,-Q/2OaS1cy~ygV@~t},+xUI3;@/pHrQqOA8k,;4VM3Id^W)~+KKP0G(29#1/R!HGT[1ua!BxWN}qT%Ku|-aP*Ie9AI|wB;6#u~P!)h-zmA+XWtxf1Bh^4nmtNh34!7xU8,HN6M=To)hfeH,_hvw%9@EeTzy;8aB9.Y23cEuzq0gg-F_o}BZF:xrxIobN!1v|#chNbf%UzGl*E;LpR.|BW.tk)hC:pKLssM~W95lD2bXiBU+w`)2?|m;8DcY/,bMW^s+I:BE`l@wxFKHf|)-M(vvtl:Y^!PvE@cBhqygU@NqM.(MCXJ8S@.BIn3Mt[CBWs;l3ZSVO9-;=mt}t=#we?HDIF,J1m[UV,R[~WbxC2vGCAO%HwkTjXOjhBy)hW?v/vXaL[k=gvVq)qYjpr*TaUX^d4b#Z+vVBIR4.;Lv%t#U,Dp2(h1%X5xRgj~:PdigY`8j8d@Vc:oRXlp+/IC-tl8r`xK9*0czNJ9=4|m6=*xXYkQd2RSi4`%;nG}9JX^`0`(.RR=Y?@xz-@n@-[Ba|bQ70A#WFikD0JqqS^Hl=ZUReeO0E75K9=oE[B*Dc(@*,XhJG=@wls[*l+hcwKe6}%d6m/jZ4v,4-szk(=%)dc.6;eX0|0DT)le=Z#!t#W0QNy.,)3D;IfPdp.+6P1DgAYGipb+`a-!6?YKX0AiSA2pdci4|WW*+Z_FFQC._%BK@tc00iU~-N^RG+N2b@_V-`TUFCx_=iT_9_oD7~EhoCThq6.P!%J6O:Q+7=.7.Yr+m3J^3(k7g14TCKwRry?X?}e7f%GaP^.aegqEk1;^DDuI`-6X%1P8jNt*,WOv5QpG@|!arr8ZfGAR,DpPG}_PwDvjps=1Q_e-[(*e@h*0-wmAIsh6hfN2`a2:^Cs*Yh:hZ;0Xw(6;E!9uGwi#=hKBeQ-LGOZE@%p65lj|59EMd4oage6:?Yw_W+wq!_);rs2bQIOXNsK_sFT~9d?x[DU8sz|XPpV1wLqrNv.9)h^v`,P46r?R*%c;T,6xjv)7fJi_/PU9Fra4Vw!hp)mrdSXW2BcIsaeVjU7@L,M(Mn3P*f[3Y7Ziaimhmw27)WaURsOlO+!,uqr93kTWmUE?jL5268*wM+zw8420%4Y|u^Y/s(fsjHN`yA;jsc0}5;Hu+B:ZkJVhoW)S%|2vsTqwQbBqS12WTugSGA9xqT#k|bpVS`O!I.ali5Os1i[9.W@wNyP9vuAo.ga~TaH@1V._NLnYc:vyqT:v(u0~/0+xhKX9lq.xWgSahm=y=d+BY=BI%f@}G(8+VYqOwfce3vrgu(4~@;Ql%UDYRtr)}`tr6p1}u-W/,)G[r`h`V(2d?dBxW?3~o+;rR5gk~3tr#Gg#-0|%y9Z5U7CCh#|O*Tg!tE+O,hEDlx5wsQyV7V8^40OU.WrE;9)AQaNd.~h+!.poH4%C}8z4~8l:}=rSM=0HuvdSDXnIBIWHao4o@A-9IU7YPPaDm[q^ee+R-LpGdG|rd9r=I~EsTy^+2wT-iXnodObZnyIoycPo,0gfso)O/@ke6JW4J=-GrA2GLdYe-nJ_%mzTw}(RmfqdH`RvFo%r%cmj|-QpEw7g;?}qx%2HL4}-DfiB#+WI.;hT/tX5t)DUe5lEJTQrE#?-rxP?^)hr_Z}sT8RVe:2yOj[!VNnRm?wiH9jtiIInX9I[FnXl1-/!3@/Bh`mb-Yenz#gm57Fix7K-lw,2/rKT~ygZ%TQdU1YC*(N5Fd*uGm|,|6BA@@ea=dAr.g#Efx|e=h/DyZyR-cgJ1)-s.FkjG`ZkC_^nUr:Xl190~^6S:8/gRcoCg8A4GNR!:d1PQmEuy5VuZzU%fl5RUAYnL*WcZs@;n4q,yh9)tSwqG+TJS@KJW9JCzY@S6Mn8crECxvID;H|Pr!6)AC2l@?~A2FH/rQk7Q9jXGR|6LSiYf0+Az8/L;vr`no/xyNUt9:[U3NoNb[IF6yqJ8K%lyBcE=f00Yv#?lophgJy#fWjb88Q.ndThjSwQ4@T}h7WWw,pWrfMu;F`b3@zgrf(S6IuwfCHHo[bw9.^vRvT,sD*Am^,.kbXEevjy:vlGx_kxlCUN!mnh2cu*GqLxma@#O8J9d}2cW!JixUJh7H23YLtUXw8jY9Cxc72;pY3RFje6w0jzfHrxbvZ7!)wZmZZO!F[PTpNxWwWj;z}U-fQ[)KW!gG~uTY?19w.xD#L!;*R_QYay+A1Z[E}sJYqL.Q;HQ~CT9c2Lkbyv}0hBTWuC+FAQd/hpjD@8yC,Gz^%Fk!|a`eR[xdPI5p#r_Y75?TxJX-A`fp`s`3*1g-B?#`*V3CW?lrtOIBNbQI`AWSXQJYjS;+u-4+5jpC6ulgqegU4p0Z326!r1-AP-[Hgo!v7ylTaLVV;kw*4875GGJA-LgP9:~3*3pi;ylL0p(O(U-@t/s+9Xjw8Hp}Pletc7fGJHmIbLoT,8M|TxtLN3PCq*eCeg^~6b!JoAq0T,obn=E*bMuE}yWX^XMlYUm(=2D(zK}kxHx|8Zw|d:lW;Wn.S#9UEXLnH(,2P!_-sPBM8%HgX%1bs_(b_eqO*=s9zMN75;pjAF=9z#lDaQ.VDBM8j*%sA#J^pr(cNBi!m5SmsecKxSLseDd:?2}9J~C)/mxo79a0Y^3O(hJkm}O99i)J;@`8bsPB(#LiZI-wm*o`yUJ7_yQGqxUytIj(X!)j[TuuhwI-Eq^^=0dNhE4IJ6tn0x:?s#9z#9`YSFzsG9w)`)@hB,N!#4*Q[xA@y0s*aJQnt1l;H)Xe)#%ei1Ov[W7dz`gb8(oC!3EKg~DfSl2H/wsc9B|%PKc`^Tv(w9?L9-:pU%HH=TwI!ITe|mOYvi`fS9DY5kit`d!p9pNxM3KlWoomeedbrC-0G0wNskYF-!Db}4V)}ecyQ226b(syv=tzA[a^RE#BQjWqV(7tuo=3N@y-`E=Ehjwc-DU}pFOzP;A?Wc0O`1-6S9oT4`O,H:J5mX|F.djA9qE)A71=4EH)J[,LowB,+Yj1n)#?yxZ[NMxH(/z.;;DARWKuIhF;MdY~[-5M9h+zmGwS4=M:r).6AP9EwLS|!GK}-b7bCWL`Az(1OMmH-G^uVcpuLn%a8qk+#v[0-LF^rNKzC5.~}Mz8AsPHAgaZ_%SbW/qYzTjhzX/w9`B5r.4UZ%8y;[Dk~t(s=[}c9S1Mqlsn|Dr^5!SMpK4+CQ;6(WEzK7;3JzK*:QtsgG@-qBjU@n3QnXZ46%`5SwFy+z(?La3H3URN=*2V!mouYCQ`j#K91ioG+aSiZ=n1C3u,)%A2vM[,qvULc89CXbRn~ZH,L9DB2aOUT;Sos%6w@,-L+%lsvi(eXbcBd#Nnm%/BJh.uRL~Ow)0!h_V`+c4XPq4`bV3Z.YpLfhVW.wnF^:!!W6)`~J;k!uqy1WbcvI8S)Z:jr;}%SqJO`x=G0b)uu7|Cguq:Ua0h0:2^O.cS?rj@?8gZqgts|gwW.^o/.2pt/DOkK*FwXG8p_uc,PI#*Y7iqhv0cBgUu+`8iNu*3qPL6hjiv~U6,|nZ^#*BSv#j.:RjJx9oZL!k@pPh+j(VCnIDPhf83P5eysunE76E}rV!qsL[dd8^=KHdyX1ky/CkA`TB8`d}B-VqRS^19;DWoL4-=u!,XR4N##1hL}V7ibBwo}3I31c-OMJ(v}027,q.QcjFHNF%v`J4|-KK*LeF8IzI|qy(xWYo0qcMIQN.v?hT;1i;L*19wzfABI8WO|NMc)EaVLl-8hRA;~K#E3eI=lO;N4,EVFrmSw@X+UhrUjCQiPb0L_`wHn~i7%^ZB5JFfJAIOGhwr*M^k~YenR2tn-6jM29G6}(fhQL`?8Dg+hD3LO,u~m.224!nEbY_Fi(CN0.4qo:5nxI;4CfqG#WO0/QZf0Fw8qP[UZ9h9pPi#mO;sTW7*e9u1Moj4=D,X.m1*:5;jx![RJu5Qg,~XrZQt3q9BsXHEldMU}tr+Ev:V3RTQ%#0y(a5XDOmNAaF|#yBEd?4FqRc_6*t8H9MHea^JoC;#=9!2`u1.|a38739v`JFGv_4;K7%-T|AN|D7^Zvl9EdlwD+`p_o;Bq(zECcyJ0OR|AwcNOW-TeZY2QVh3YFQMYie~id%y|co/!.#gyHkvKaj[7xbeV(Yn0ND?Bsjp(3Ika^4(iyLJ9H*C28,0cGf*^[oEQeXPSx1V.e?mX|NHd%GsI/(_1M~#PmXhWRi)[0)8Ol6-I^|N*7B,M_FZZ./TE[xDbq,b`Urg}.D60r0RGN-@2}6sb4Mh-KcEWyKOoRFSYOXDm/1if_ld:iwuqF}7V6vGfl-ZQgH=kD.x^|@)nW,RzrJZdfe^#G8y~-k.0%SkX%8:tE76L@2HNQ.d`f5MO6;s-6osPya*bxDT(d7dDrnmiG+GwL|Ad%hw8R_gUGTc!JF^L@Ok#~tHxdd#R8XNxS4+:~gl[n+hmrE|O,q,u_Y`wXRX.b)JntMS5X)(5zf02aiD@Wc(Ec%Htgq9V,?1z2SV4`S/(-PWWPFerBP1DQ7%%-Tt%PqX;}IGj%S+j()ySdj2x=Q=TPJy@!LY}Bg246d%x|f}r|x%N5UaNU=4D5}j/YGMci3H[Tpx@m,uS71k3?%((L/Jt!qJ484[)}z/oRC4cVDLE%UU81mb%Bm!/BQQ!L*bG6F)*jENz~fvCHE)A|h%,_^II2-|E~8@u52?XCh?|SdlT(g*)LeaH2|2K;0Q^^?jM1c`S*HlYQHR!q+Kft/bjWS.^G07Z`7CMYo}#n`uVD!bvu2o5iL^9bCB86hvx`!M13gp1kR/8-}vP;gr1LwO6Juo9Bf,U@~@gVXLb2In3-u)odHpk/gl9-cjn(cxOeL8}.hqfAPb8:tz9?.5WW-_A|pG7RTm5^@jN#KzBvgjdrlx`)o:HD(UNxrW|*0lYJ^Jr+L}ROy#3nxEB;#jdn6l2Oc#Hl1w[gZl=~ygcKA7e1lCYW:D+wP;w7aVyZ%dUa/4Fz5luX0Hh7VRP~_r):b=H(ZiMYckAhtYDMKtm+p|NHS2Whh@5V0Z)zq;b9IrH5f}#on!33eQ+}vJA(/(n)I@)`.r.T[K%1/-w*NcBp;HZ!RsxJZH~WvD*ppLE/f1mUkDEgHvn?vEv61L!qwm?DpH:UR,y.m4+XEN.lY+zPB!#qOmAfhXyPWQ0ZUQQGkli/[,V3A.1u}CcrD#J.-W=~!=l-uye.@i%o.B1dn?doO.C9*D6i(N7KFsQ3gR!f5spjVAmYBI1qh+PCRe2doP.[x3h%ZcFBB}FBoNhIAF*!_Zwi=fVuiC}L,D_I#2;^gMK@M(}O?t6cH1zH.Sh[aU:`1W+s}C@Zk8p:}8Jv},p`RD):G%-u4^q~;Sj?EK@XrqFF^W=}:?mB_BXZPHsUt`vs*n^#n2QsPCWu`q,WM9~k/#tFEb79inaN_NN(Gs;U5S+ESmnkBtWc_Ab/-#)^gUwVQ;Q-a6OnXZ7GAvK*q2RE``N.ol*q):)(W*whb-K|TyrU6u?nF2ZGbXkE7PUgDuAjY,Y?7NdW=X?b^}+ehN(Q1#g!Cg7|L1-DW,.|ro8rj-q3vmT,ld.U/bfFeky!+VNbk2.)j9Cnqg016Cr^M@Iqh.AvE*DJ_uT0G@2w+AcP5^/kI+[i}3Y1hMYhZ6h5d0oMFf7r#^w(0[W0M2}CCA`m,4~va@h:/6sow@Ku8|2kT+Yh!E;6S!(b!b!UR2e)!!N_@;#e0VENE`Fo)P,T0Vh^I4ND))KR~M6rEMJuX62/.B[cu@KD;L;4Tn@1*WU#5Br+?6/rhB7u#*go:811OU1OQ7Kp.)QwlUmGHUJAcB:`MJQATo+LVKJh/+3?FCR3Va00|WJ%NI^Vgut!,mTfeA.HS-Jyuebv*e-nHx/_Ygm~=Zx|6,6j0K.F,Ez|#Zpp[).0S=#~=CZzta7B5!*lqdwuvPaITE_Onb?!lx^eV!Qr:?STK#ZWO^K_qr03oYd_OH?w@vilT=4BrkEiXVfO9dH)iZ+6T;dlIRP+R)C6ouH%u_fQ)6uy#+}nOf+Fcx7}=VGuR3DmrVY3dh@6VDYHMm4.CdMq;r%;MvKtzMZ*,8lyme^mcx7#}%#/:|H*t=Uw=+@0D[:SY[6)?gQ2CvILlPuV#ifZsra^nG66#Pyt*FaQXNLGYl}hTUFkvXkwh+B330tNgBn1ClhEp(n7m%#I3u0.zXS:E|.JUhvZ3bl/QF,094/2)2=QjvB%ppy-Au^H1ShB-KWduzNR/V6/PptX-py!ZKE`7_j4@x9/[:E|Z1*OrrgFkk_iNSvT[+t_w-.c[(up1|;C[mC^l./vDdh8o`C|:5=-3k;yL6y4X%t+|iiOZqX)};VaN+ISRP0=u5J43a?eTR^JXm0J`7/o7b9oN@5d)SmxPx9S3A;t(H(,7=u*LQ!XNNdJSctajuWQA[1!5Z#Na!YQId_G:k^vwG;?6@AaKMZfPZu9o@lpooB:kC!2GKCErG_gY2KWbal.h,9XYoYuP+IE/YeY)`Cj~^qp0.)ZuM3Jwh_0b0Y%SZcJ7WAca_*?x?K2kiM^usmYR5POwOTB2psjXPg!Kj[.Pi;R3zGj~%d(~U3I%9#I?[Z(I`/:f+lqXEG?V=4X3XQcRR!Kd+3m[`Wt+%ziITy3Kfzv!T*IV3_b}Zd|W@Gh9Y^.A:uDQ!M6mGTm:fBHlyP?zhbuQd?aJ+5fW*i.Hw-=nbC~/_dp(Ux,y7VS?teX5fS:5zfkp3qhLWh,1ToOr?e7X|PNDhpc2!xP@ZHACF,e=vBmteJk#rer}Y3s:J+;ozOME3xHF@*fPbY3ZUdfD#0TbwpYM#8fjb0#ouw/qM~U(yR_#25J?nn9[Lv:G-;ydn6xrVWpC!Ck=d;KN|m!?o+ce4NzKWZLY3Hk`9}ig.o/5VCFMz.*reDu.(m[jQ%7kP![C_i2htGZy8NsJj^Bbf26vlmpXv9iMjycS*6q;*Oy2`+~}eE^+7X!N[4ZE.088A#O6|zaaV/Hnf--zah^3@JqypGE9hagxhcp4niH|`@M0zpAU8#Uaji=5M^G*QiY*d,,HEmtzo|f3Fc5_oB(tjGiGTnO[+v!T*[7OsD=)wY450VWc}-3j/NSh/5OmFe@Y:x,2HWi+Q`iCy,|!0krVAAGenyJpnzb45`Rk?m;Pf8!/1^_2ljr)qSS0HoPBl}R;oX-p/-~9sxYgmb0EJ_R.Zxf4A5ByyFmo*alL.,07WxY``)PV-%3yWOe_nCRX=Cf^fzCjCJ24/jNB:7-T3Gl2~l3u4OyTquQ3;HXDNz`q9CY;WH[0OiJ%-%Y=tDrU((t8KIcM6a/qLYi@4t`QxOnM4Gcw4./}L:iH2!d=3zA`zu_SD//Hd~2K9wQE6_ooj%RaJOlxfoRMZn4;F!_5K|?*[X-ImRGf0~(f(/e.Dc_Fui;#yPMm5mPTV#hrAA6/~[C29=VbMr;hDVXh5pcyiMOF?!eG(mih:@DoWHLrh=uwT|(fts|?[[DDK0!T|18/`d;6~GfDa12f,T[tA4SbU?xO[0D@9zM@AJz5iL|F/?.`?*Kr)!SvR0nl~1.^_DlM7MfxhO=f9V1r5(EmybaZo@|#fNhHvA:mD[p|uTrz83UoYy_z-r#?U+,oQDsr7`qROItRyA^3)br;TewAB?[eO-}a,cPFOWL[^:c?emI%DmCJwKe=[1s%n^TZbo;h.vnE.}B1(6XM[zrK/;jaDfR%+Z*1xE/L|`en4hGy(MZ=Bp%OT,Sr9EdlWnAZP^As-(DQ3,FF,rJiUCeomSSIPN:0t5aJ9=h[C|jm/709bolt5yd0`8ApXTLCZ^[6Np%@6wj8G;7,cK)Z~eR%Y|rW#,34egQLOI:1jB9/P(c%c@:Dh^JUd9zzw`f+E^*,7u^+?57WZx0655~.mA%v.KBXH90Ox2jF@J?yWMDQCx5mG;AkX;iBpL_3)0PZ^%LJ5RA9vTs1Y;5x*?5Yjl@}sUDoQsiZg;YF)OvGBu=YG%X|b~t#gS6PHr.Od@!)YuswHb[yQLs1!W4qg(nrJh!O+AEf^;`y1n})WfFv)PjY4N88IQRoTGKx_3HvatV}0mczDC^du?ZSPlnOwh421hVeVk`%ab02onNlae,DiBuC[.Jl:fNiJ58zQ6dy,7@O)WJHNDj8/?}5u38z(9`gg4Rf^[EYbIM[tp=4NR2rPpkz,V}5JgH`-Y3_6Ral,4Yelm;P:IU/[R1NVx5e?mh1Hk%(FdI7A-`XoPiP=}!pniP9ZP!HEGAQ%J[;FS^XgRYOA1b;ZQU:=T32pDA.+tq[CCkH22f:hlpmf:ixM^=D8i+jE(qJb}uM`wz7y+fPW|BL!M(:gvs)}4?a:,`Cg4/J5eUY@T3paaZ+IDGr%-b6,YkAKp?6pTcOym4%/v=7?#h@6FMOh3xkUg#/xZI@4c#VTUE;3gU|TVoYwI8:-,^x@F,#!03#?ZKYC/NYlUENO;^5?o0[5Ksa?i@vSk(IcGiri.??tr)fS=??5%KfBpJu/M|3kJ3caO*s6k#/71NDay@Y)6zn*B5b-~%O_50cfe:eA0[5eJY!A3_UP-_!`l/Ui7fcE91Mx03;^vyLfmr^ASx7m_pX%R,HCx)R7Qc/f(NQ1D1bO/[WOF)4X,1.Yv!2X5KdBu,,.Hk-slF)kO*Nc6_h/UGd%R4/z^*O;KVc;:Id^,pT@iqS@,39c-w+}hngcIZz!7;P)M[2!lUY_;O?jy:!k~Uu)!`hx`IQ@5ucDBumTV7K.:it:Cq@QfDk/6`FdTQad5P#czYi/fAr~3y_|eXI3UEw^gajbPRo,A2(:,Bx4z.Njyq~=[rk.ct/Xa;2LmzzkSkf?V.S4kH(:xd1.s6we;6jbfcJxd=|9g/ihxnXV8j,b7n#-Qb+xaSp)[:vQAFTRk1k|~Z0q|(j5L%[*9:/H%_xeb+_B8%b#70#_%fe4dqZe(0!}0G9C#jn81USA[g@?PuU`Behi1pG1sz_Zem0/H^N0LH_1U.V++#y.WI@xxI8gqh0f*D%DekBsyyCdjU_Tjc@7|m%#jR3Ef/EIjh_WCHMv+PKtm5i![O0Trkus^j*2c6BCI??Cue8LH3=tq(TKIid4tIs`zm[q~17r6I0?OJuHQ^cx[~NrHyK3(45O-}Q2vqD%KtSL*1KX}4G#h;[B#`p~V}Zf!.v;i|`/~yq|CmM?UBR69o:.9,+!APt69!#~pn7/2dwuhXsr3OVfQ0KNMvP;52kfgmC;J)4`2W%;-S*}WY[0_a=lA4r1NLvr`EO[@C7fA(9UksMzyfn/Fves+EDLzT-vvnwDLpnPKp-:?7@vX87xxhDoVii+K?W1[tbFI)pWtyhpG:v)X%2G_w(#c;ENQ8uR3We=VaCP*n5swZsaUDw3HI[m|6d=orm#42KzUdbjEC)@I,%Lj[kJXkmm~A[@zi#YQjx,z6~![6fCvl^Z|f0AIzD?kLsr:#TmcjSAwd~+eEy%@z[/Fvh9AZbjy}:nQE[iLgIEL~g#_*iTL7ej0u;D9N|~M-5;e%=1Qb!p/`tSStzo2vh?olRHz0t6NR*8NU^YO~6jMwEv/)d75Wb%t95re+hKDt1akuC7yL36S8N=SpdYq-=ca|(tP0aIcwx!b~LMDi-mOk7VO-mcV.Dt[?.X71j!*^Em9.5w,x-7b~rtY5-zSe.Opa:F!kUx-5?fl_~Gwc1=[[,G0i}K#=O!HihJ-^-#.DKV^hW#g2^:8Zq0_FjOdxSCuK-q)t=YjoO9vw-:k0N!D-W%tr9RCPOKS*5d4/sy#Ao1l9hqF[%aV18:2:CB)B_-Skpa[`v,1qA}MFOY.)/ow#O6TF!4z-hB:,l%PN:u,W!=UX5d@7Scz=BjEb%5;f@92[^uC?.3a83O*:9Qc8[Z+sMKUyo,G27Z0M4y|~W@hjV27v3U?;pt?,pc3x037x_uzf6g8Ue*qRMF3`TN(a;*f:lH6Q)S~Z=P,.IUI+ON9IQc51wJ_9_j:#wU-PZX3+To@%h)BlnnQORw+;p9J+,@VImbHG*wyfx^skV=bhm`pq}zcAqoRYIc|8S(cE/-J4KB9AY,[uO?lV#|2X/4%;Wc-Plb3|LX;cJy1[9J%Q6hnGfX-O3OcYYEwq;|XIY`kg9dAw-DdXN-tEIV[pjPD`#PPY+t~}M;B`50G-0oJRHTA~R5Z}7QA0(PC|6I|@;iI9=7%ogxb@KEtxqo#SipO/oym7p`HDX8bfC_6[^07laQt.,hsHxob@Q_b.@d),!K.rPk%:~JAjODd5rs@ZV!;Q+enNq9/werT9YA*:5Hkq+597!:YqN%9,%O0:,ZzC#ALH4`Hg))6Hyb,p[TDSfs5yWXAut/P[KzWU!ISYM;hDnhpV3*+VW?CtO~Bi3-NS0^9AQ%f4}Y^~uVvZq_684[6q%L@yXV!(:HpY_4o-tX%aT#UJ8CsFAgmRX=IO91elzoMA@=_MG}YnBI|IECQ~^|~l1VuDdWx2W8PokgdAIBPFReC9)Cm:_K(XuUP+z|uPv);blaEf4[#TN)=+jIQ2LhyR/#[M?!c|ma)B!!yBhk=@u|W7T.Y[7X:IL)f=EI0aiy15tD=N?Ze@sv/^Y?R%f/@Am+EJH7M+O0hMo-*Y.U%BNXJ+:xMA|74q9n=XSK-e+EZ+mqzw`,n-~sW^q5KLfSJ~yP0;T^T.V:=V-.Hub-1bPbhL|Rk!WA_yy5^_,K.bENg4dX7:gbiK_5@UYmMF)%UjDHM1@()y^WygpB8KM_jsWcVcFj=q@n``n*P?,7c97C!J|_x%20Kv?1KrJoH[DHZFEu4lsU=lIFi.[,@B/I_S5DXovZ~gSm#h[fLI?FEV|edNa}JO-TrhA0X;dWS|2IFCYk2(~I*;VgpQt-fQCyqyb[%?F?J33nu-Q7(4(#WfLtH4P*rw;*!i^w=2@Hsa0a3bqxpY^yo?g@2Rr5Zv-GI1Aljt5.u~qpZzf/:D9etFPaxybagEyTFMtkyGL~!XWzYm;!%Jc:9Z~_7hY)7|:@`17#0)xytZW#IG!H_=cSmXvw1UzMuf__pN)4op:erxeX9X7Jlx5fr1F%eNi#ppxD*i.;XF2K;?*V*wkQ[}-~wBj28@9=_!lYgsRL/Niw3a9;Xsw_eFrQVIq8}@bd^#i?8x#K(J!4K33SaW:00:|^^Flc27@0Wm:2`U/fD^G,x@~era-;Zc_b30Fu*YQ[Q`,IvHWqDnt=zPOYC)e+/e0.Lv`gP4~fYxd:JN@vSy0(9OxN?XXd8H-/z2)FL[Im%B^9=Q,czbZDim0OYnSDyqC}:KcYHf56*ReD^.in0)2`GQH,c7JsA^zks1S}`+*5}G:13rc/eMxpsUmFa4;gjkIGIy4uul9wL1Ot4rJ|6lFN(USXAfZxM:jBLhSGTK|67%UEtibY3[4P9oE,~2o1^=7w`e*I~[%a|:_7Ax2|8GBk;povqu|@((FnIr4u~%Oxsu(cjY%f!7FbDPQ)J[5}S7yJsrizK-aMRu3pAUCvd:64;9Z@,_Dik|eI^9Ylj|`QG?!l+`,4-5=un-jX?;,:zKg8A|p;d52Lc:hXcO}1RpA}-NDw2^s+qr6;gY)tO#F;Zk@(;CGM2Lkl6Z*eE+}0Sm_Nya`qN_Tdf03.1koMDk_Bs.6(g)lJ#13%~(C_89lCKdJ3|~Dxy(1^z@BZ}ie[drFzpK*U3dy+SxoHex0-;56xm8Y/3QN-,N,nO76t%(=)./@Kje)xeM#8aUhEzDSy=d,dg/}r~TI,8DwRDU[Bp1uCIfhq_;CVgp@t4MT`Rf[?ig`H?;22;Cm(#XGi~zqOeiR^w-?|bhWgG2nK+Fq7=07b_TJ`ho/h9CB+j|;^8af7I8Cl4P-E?ukZZ;0:Hm;Ob!(xgu%^:U2y,d4i3ep/fuEE9#on#C*l^PUK[ddN4v7Oj#KbAa}a!y_QD?RxB-sbh%9@X^!U5dWkx+^Y[Rk.kQpR;3r|4#qfuhAO#7W;8w)0C*(s:MoL,i30DGlGbL3:hu!@puY#,y#SUzPa2CZecmn4!TE2+qK*F(7f:;*jSQI7;VC^mXmP%KBB1Kw(7r?J+}%5yxk~lQAoPn;rL69@M8h*^SpQeHXMh375!KzfYn6C-D,8M5Ep2u,ac#=Ti0lSfIl*W56VJBk,H2b^}b@J1Y_s/[GBp81A!AbRiD^a1K#_gfkBP*!ibWM(3hg[x:rm6k*/vkeiDWoFN9@lt?0N6h:=31jeI*u=!ngAyIuiNcfx%qGA:HIQ5=!DFpz.JR%GTQWl~=-rLmc~0fWikf64vY1N6rHAK-ca_J2C?m/opM#@JTbS}JL),e?_3KaRhmKVQDy)INNq5}K^M%`acB_N=3|4M1X7wSqQ60PfyA;Q%CvIrD9~8G#?AAOeBj1~kK}1EW0RCmzSOa[AbztdIg7M3wo9qJoj3g19[luG}Vv%-W5fI`61Z%7~:t2T)7V#T1L-.)d0x`G)sui}qb~)mz*DG[+L!bzIGZ.-^vP.+@x}%;G/Cc7[AC5|Jq|c,FoKHYEldDf:)s.H-yri0*)zmH#GR[2P6y.ha)Lb^J6Qqvz_@G5Jsa=Yp@U=MC;!33frt*MF`9[i[)C;)GKemkvqBYh(Keni@+d)uDO4mgQKSy^EW`9QB5:Ph=,tTIu_x6(NnQEMp28;HN3HpthDT6M(Bh69Rq|VB+DVV1%WWSK7DcqHtOTyUmsi!Us[f7r;C;q^j|sOm@B|2mhB/^AiN,f~5H?q2jz-A~KL,OIuE|m+!|m8TvhR*-f29Cp~-A|NY1E#:4c`f9Oj6ynmdwK?;@HynDvGYbmzaK=f#g!a}[1NM-!Ix[^A9@Wc4R=}Ei4`Rw.~;~j+EgJ!^mxU.x,.N))KktbG0W}y@WI`a+T)IDW~KBf#RdI;OP[,HHD+t_`k,It/deN5ttzt:1N8|_sBng952rF*lZ?5qEq?S+ReeKb:5,D5%na8jXo9|m#x?maSuxi8G)ML@qtrzg85OP9mwD?tQ%rTt/NZ!3JSc?z5`y=/_9OiQXup;I_u!hzIrATucbxTeoHVkTVUxKOvEy/;th1~fKwHGk6!p65^YTvzG(CLGf*GWVKp1?`InqbliF*,,Ax5,GahQ=^xpd~HG8C-pH5h^wHPf+ge/h#7H`,9x9Q4D_5PUC3R_gSvN}hV!`H*VjXFKj(a9+;7`cyPH_5hh_cU?493T*4u*QEU)CN:rd^pBy,R(PT3CoLegBvldheX.X`-uK,nz72ge@YSi%B0C:ncfzI|=6/`OFAZ1r/-OEL*gkgBlgfV}p~b)jWXGkDZ45abx@6,,MJHW*~%(KP}mh9P27hZ370wdLunm^oFptfCndX3dz619.p/T8?|vT/fX.gbaPJe@^TB)IuDAO~Buz#`ShP7K3uXNbp_n.N,sgrFPuE#qL4*0*Ci}J%ipqXpkBx2%h4TiYQ;%.agu=-4GLKc%S(:6d,Lt*akuno.#m[oSTv,UZ0T#7(me#FCf5rA:#sXXbss`f4vX+01-4C/%h6IeSmTPIboIgs=x*,XOo2_jD3L|s3Ye-jOM[1jN?35E2g}Lha5@Q:kQlfGjTif%N`yClSCFBPyIjQe4-:hj[l~7IbC)LSzX%fn34daJ|.D)A^9dF8dL@DLM4~nnKZG^C1RY=JV,}qAYc-9ANhX.?%%j@66`mn16i~XH@X9Rgaiddjw*|;r%9DS(vXn28EPmdSR!RL#[ML_!:Q`Yc4o}jVu0_rATR=;.xkMSc}~#(pLeo6d3E3xkYLV)?xU;QjN3bzlWOf^%+r*04ec_GeDIqR9?7ASC/Qn5X71mL;Dl.K;JE4etgLCG^?C_3,X?srv@#,sH9=7ro;}PzriN2q,GkrP^T39uSD!vs^s0oRs-aH3YY,[pXqhe^=Tm+3!P:(Tw%O?S17hBd_=+M8A7P;NsCd?7vy?dLf#+Do2=QRY;o~_UEJKFdLwl|cMvT-7rm[pHWs`uOpFcld:IVW_klUIZj!f^Xo_K}WOJ_v/f,AiS:KAF9_naR-IgQCc98f[6wxNh`waeFdDA=H0-0Tj}[^*_^@i)}dlsh5rC%R62`I3/*rH@y^:,.=UPDfz-ya*vTCPT9N3#~f:w-E6+vOp9l0N=o1IbXlf@j:LQ[[=k[)tXQJJG(/oOzN8;cuB+aPG,8DhP}OGSUSRXd2u-/Jt^3ta)WHNFHM6d69+KPcnX8g9C.PDIQ~4l1(p;/8QD4WI#mc%j1Yedx`6+U1^2%Df?SsDH*UM4pkxN|fXxMaZX~0}v+dhszj,cHUqic*%z0*a6Sy|BIvzfunG6^),JaeFxuT5,L(BR!*Y;W;!c|EJ`[H~:JLhnu.}nyC2CJ,``s?+6(#t9RX~okZ!}@|)B7du=`u}:(T4JaWDFlCUKs)y@VGy7HK[7+tY3:5}.e6z!X7o3ZCS#7,SpFeB-J5F7#.4[LQYB|-m}(x)ckkh~9wv|U@58~3;2KS).ytH-+kh?srb?V5Dsq9-yM*hpnXE8-Yu-2wP3VEciGe,TV5nGs+rKk9L*9pP1m`o`lDf3h8?^sApX=ro(oSeiVPNMyN3dVO!O+ti1pi=-w32Z;o/1#0.,bQ8c%2^L-fTVH#y!)X``TiXgP`|^1~[uB0_:Kp17Wev.(dsVTsoohED@`N6C[BJGnaWGsa8sw8c+C`ampT;40!fWL6q4=Nz*-Ck-#XWl8nHEpDyc.+wV_j6Q50QjQs4!p*A)*gw@uF,6f_`#LH~9:V@I@65/Mwq23(gd!eTDygS[S.0X,~/xZ2.Q8+tr*v2uQT#_Gt7LcNps)}%%%*HQ0a_Sr?p~O*LlQ_kVL@Ek^E5y7Z1.Y`bsNWIY)m@u/3ab:wv`qjVMIcaXIZ5Mlx.7G8gy0};e!:Rna67%m;EHmA,Ln3r59KiLEe`v[S3%*7XXOk,Xx%)B@QNAme_!F5l7y_*6r+:t[;w%j(0hh`-eJaemRy[iL}QX1;l,4oHP1)Jc7*YqB5.@+=eIbXQ;EQx(@xN.zz5z8nin1?WIBli(Nt)iot#(IBkwYg/[tfFE|o#3jcvBa+)MgL?ETM(a60cqW;2Hf#=~,nng(RW1kSd!Rax;mK1WI|fFxw/q}!wpGvnaRd2KR^/36B%`d7/3(FwHm:ks?GW.8oLGMPx3y9;TtqSbO%*).t)xg`#?`En`p?=T(g8dYI.bYuzW;Z_+6hPGOM!~MUoQmUq%!g67!DmWmmmB1ECt~64AI-*PEC=7zg2m`3^Q1Af!,q[M:ga)/|3OUq;AR-5fw2A5k0NH[GJ,n3CgYE3Ym@^P2Rx[NcJp*WwMNCyiLO@cavr,Ub5e+~j(o%9*z`,mmNp-7W,6#rr_+Nw.4+rf=A|WXOhy^jYd_4vAVFZ5Kl-[suzn%;)-*nIEv`25q+#V^y,HG*h5+tISlnoU_h#ToUgOS#EMD91;i6ITN*rp}mks(%}mC5i26p#~3Ni`wBW=8B``:,;N,~cO*LaK7`R,@}}7};|ZPy~=v2}.UynXF-;+d4H6LEPcya2RLAK17BzHdU#VB`/ZL:13V[-Y8^,X(1@Y)dY|b@^no^%R_%S4-X^g8:@t`aL4S!*NQ^2ISK%nieW~Pq=+IAh*}XQD2bI64e}`c!UygpUj`iwHDtnD6c,j+h/VBzeIw9@ZxVkOKRgfS+yhMcF:yZjh-^FGVWSH~J1}M*),z`7Ut)PCkRz9aCmv@w188mcnZ6#-J.p2Q#U`W)B@aF!qI%tUE7[v~8Q(S6lhS(/@x12RwuYoWC77_P9R;7TBTl@#K1AjQ-d~*7bqt9;fRp1Y1,)JN;ZTVbqEKKWK#2vQ@*iObxIo(dk}d)e;~kLaT)[)wDPjVs4QMEa1))k1q.Y~YNs/X4)KPHeL7}A+goyMLhC`b`K:H4QXi7~GaG``#d;LS;cplH+V8z_Nq3A%JKKWfV@gB-JSW.(oPTBDX`tFT^A*=3C-Y5nD_S/ZZ^/#O_B[q-bQHV6ql|xAq[p`t81vNu9A;:RM)5@)rPP7`*XkrUmpqeH_:U_V?uP)rI[;^Up4Yja3K#6Elf||B5Eflj2Is;AE(I`+-ayH9}+z.W:XSir8nqFEd=W)sDVulCz_wwTo/OxYawhRctE)a*lc7Gt)gVG(Z,+@YA#qTru83nGnyk4/MRdVaC+p(9(L+H*QS*3_IoK7qs*@G*GXm#8y2N^^HrG-vlc79(+XiMIz2LwB!Rto+jq1%K*h/%*f9nbahT(j?bkD_?SpiciRBj)~MP|*WJquUv.+EaiHFhG~FQ~MH1QHf|)g)XzK4`g_HhYY-M8l4b3R8#Q[:3ed/I.SLlnougr8SnzhWCQ[`xA9Q~_on+FI1iC?l?gl4sz!!`y.(x,j,)t:LCq4%oN#qpTWqN%#w2NpFWQ/CwHM-un@Q;ll2rYmRl0.[l64R@J,dFsk:le@Ku4`jQeYLJM3Y0|:Yp`7w9xnLbY_Ss0rw*)y+PUR.Q~1}M_Jz?UN|`?zS2F[BV=[h50GCM_tGe`t9+Nwxo=xS!,/EI4z8KS^AZp3Xi2dor|Wh10(/qI4@_Y7a34JqBUL2s?1}9~e#Vvq7JJ,PF,1DQ)?%v^6m:2[%)DmrbG,2w-kRq)5X2;qlT3uc5+q2zZw_i93K~kNVHgMmb[3:MG(:vIk3*+Gi[Xx_I!3}T!wAztq)8#uX[a_n5n|wS7Cz6ie,5kthMZu~#Ss-uOhmMkF%VG-l+`5xwhYvxrG.33BIn5Z8j1Q}N)FiDUeSMtjhbUgdYpdCCnn^(#orQVd/A}#Uv4UhTH7TM`,+bZr.F6p1R37IzJ|caeGiJiKZ)-6zRmj;sDGtq.|dc#nWWl+os8Xvr:.j,kSCYUK=S[t52~ao06axMQ!-3IOdDO0deH_rbVIAyzZ#Hh,K+M.@,A5DPX7FV-1Z_AiS/?/ddJ5h==h2DNKC5:1xytHK)#2tyG/)y82#8lqeGNnNnl@mQqe(0GEpc4.NPt.0YZaH14@J^M8J+@hqg,6TM2Q19-QWp4^qwvjyAU1C::8XMJK.:Q}k(87|s6?/V8D@79@qB7Zo/UXAvw61Z?Ca-sS.qKu+_o-l?sN=f)r/A_h9%0=-o:1mQy:HaX!M5Rdt~,p~r?!5}hUZ~Ci`ZzGY^;(wn/RMc=)E@9YkJ92wFmpz[jx?[X/N@AhS5+qRskq.@yMI;Q+`wlScFc-tF.)PnS(u+??r~BJy_q/oD)xgV810TZdHd/9G.v5QFK1%ZwU}x,4fBd`0Xuxbo#lQ[`kZ%jWmh-H}JdW^P1j%}nJWCL:1a5NhKV}!dNzWla7+AuvCs%.#57j(_.D10akp.y^=?@7^OC,wQH(^jGl@-HJw(t)1F|G-7L:GP[5h5JpgsDP1NlzO}HrSZ-;O`eO9j1X:A/.Vd^`Ag_+6uWRVDrUoK?[w0QJZ2N6(yj8uu*2YW9-JyxX+59`v:hfU-vqPCCjT1u[te+l)z!cFcoCbZ_ms_4gWX2.W0ZZKIV)?ju^SMr:~GJ%^4#FK*/KGIE,9VhIkG=^KoA63`-NsNK(~MQq@k}w68ZV9Npo,Z5jkKsgfqfcCzebDWS:4qbY|m06;?:yMn.W+iM,4Y(%=?7^g2V=6lh}IUjHb_k~R*Qm1~=I^574,weTSg!rFf:Q,0%Cl`xx1u2q/kW[?!Df0WmrHDvnA.q!%?~H/=eCgTk5iJQ+Q((-gL5n7eNre[ryiT:@af58NUc27+mu~IUXp%3f,m3Te@UJY=dM1m~zPXv0nqOznL!k~aCwM3ClqHG=A(lodAix353?b:`mKP+iDa7U4cNdbgA;Bct*TF4^EA(z#XR;l+hcpo^swEI|QxOp~3zCj8UHcB*Hyyp4^yML.?hx@/9lGR#(66=j[[nOC94697YY.NS:xsyo[xdYWKxm.^NWApLX-1wPdXZZ-h+t()mp^Gc3pfUJwDr`hG*Lu?N4+6s5JEUO+IX7faz.dIeX=q%g5MbS3dx!,iJM6e/qU#/i#m`l4:4OyLg_9)cMylg1Cz~P9iI7uE6`GHgaikO)HYOt6i|(.4hR#p4CWl_vLhQ0zK(aS#)}Oza^TBiF6e`D67Z-nZMpMFh=^@LtT`se%:?CjcLHhnAlr08oYUgo_f246BkE0lufWhg9^ST:.(w6|^)yazNg!,6/:*|Mso2r0(BB1:Ld4NDaN2%f5IA^:7m9a*!73y~UD;Mw0;s%`.phvl2pl8.=#,doAuK.u_}##h%8EaBpraG~9l`^ZPz?~.01*MK+5m~,Q9!nxu^8Ek43ef|RzHouXykB/J-|%|uRhz`:}T9c4?tHD5X5.A%!keN0BwYKLX8Rz,iB;crZM%-D=auEz.e%i_+eVQaE!A`jk6((P?WSFcbcP!B0|etWF,jHP^}=,tpHUa@d#-cbOLrmp5V.[9/:tGc9!@g4Jt=6`EZMZxXYc.^)Wq))4Y!-T:Pu4ATi;?hNS?fCpdO^mhTdYh@M116Ho!:ah?/Ru1W#ep,fTy8qjfSB(b5eZC4(o4aBZxMs6TCGM/#k:ngHH)#:Wa+OGEsa@QJ4F#iXRkdDokJaLi9BP1IRpY,`R-Vve_Wb+}WF@J!*[zyMNsx,qT;f=^N5fLF*JcQu~4Nz/}g61jSj!}aXK?5sQR3^z,Q#;c3!e*+iEj5jf%nf^Crp6}5@+BeEjyq!DQeh`KyM,4iDyE#|dvkjxvEwUnhK*xebDAKo?M,qLYbB`l9_O`JgyIH[oVoS5b@U65G(_0PsZwL12?jn|W[M5Nk_E7jY.vBC9x1v}U`b[.W}NGndbA-2s[hA8*xJbLH%OU-Ae%Ar%KO_lhQ+Gbb?Y~MdDYjgj@j+~p~zMUjxgsX;,n(3jLZcwB1V|:Wn)VY6B,*74P.lM7}}UJ7_ys,,Bip=sR:`giy0V`=BS#mWZg|b*0rSAsNonH(Kn+)YJ`G~xD7,2%)cBD(Q~321;kKbhYXy8r4Zs%a*cQ1dD5N2HO7F9G}1W5)~hLG0go767-%vKMx;nJs@ogA-B8nMg:OJwp5UAY/P~woQOMq%M|kSI,/1_tjAzUo+e2O2mq=)QlL2.q4:-P.ZpVj,bqg5`PdRcBe=h?^kouoHy(UDN3C[QB5%4@i#*pLVFJv,oGU3TmCC_K%5Icil.lXL1)NbBm3IXFSk%JysGx`LKqClsw#OOptDLY9%It_d8i:*PELWJ#8!e/f}DVaG6r#XPOUO;j=DM,jb2+9fyGtX9^%}3wa-e-?(^P2KY(wx~wUli[zoW^O7`v14feU^`3Z@S-AF(gS;G!#-,nVl5PO%Rn;6caF[h(Kl;Z*[EwXZ0)5kfx}iC@Phyk)enRXryX}h=8i3m}Ur?C@LC=79t[siGqoUB4Va#X`q[ws%U}:Vu/Ilh?)tgpr|F9l4Oa9h[}Wasc3[EiH1m|s7h)Hh,5yUCP:*FrfH^.T85IUYM?aD^7f)-%dJRyL;z!CCn9}kcEO4QORWlIk5%o27ASX*yjo}Ms6txx,[194ca(zfO05H6NZNudtOc50mkj1(L1!Qi)5FlF1XIGKKEom:Yh9mwaXQa|?YGT1[%oZg0x[F3t_Y*SG8|^`h=!CXsw!mW^x^k,!DWtBcKC)lDDF[kUw;##ydXA7*2t+ZNek@#fHPZ++9}gT:N}-^z8kw%JfO`-@~Z6Gs+vBG@eUp#xF9M686yBuh))QA^u:boPNT1npHQOuKM!j3#!qhz%j+ce7*B0|_3kqe1|9GNL_b=4fBx,Z?o+bEVEixz.=LK0KOBZcS[X6.F+15~52Y9.p|t/skg~JPxCo7:jliR(NCO,BS(1siW`m@hH#azP:q:b9VdNW}.JJk_j#!e}:eU~[MPL,dImw~m4lNki4X-W~2AnkN_O/fw^+KVpn2ii5zU`ePDd-,vk/|o=z}%X}LP3.d%Yy5[hTKz[9vE[Ln4/y=aahFRr}DvqLncq[k(a3+IKttRE5:m;WR`2.w:B^k+f!MYjnC,Ec6oCljUm3V+N/d2)7178v`#IjYkS5yw9r[2(O;Lwc_j,Y(Lgl/:/RNH^nteHk?x3^,=fns=B5~7SsOWvZ2XR:7@[sOn[wNUf3ID1*[0#r;I/j,w(kiL^DHzHU=:)|_fJ*sxx(qIp34fx0iVb*/iLbfZ:iAtUN/XN3VOnFWPz/y[XW0C4~d`xgbMhyA6W7_Krcj*5yM18S%Fy}ua34L6Qx6Cf|pgc/t(FKIn9~|mq3A~D;ETEB@WK|u[,)A8iPG8P@eog`IABO%#GGdx.=tU*uhAGNW8gYwj)gSA_pi:#.,A5edX|lb@nNMYcsZp/pDVVC(kfqhyr679Y-`3S%oG=zTA,~,HG)}LNghmVW#Ap!zWFG?}ZO?ZCvEaPLL+zK?XaZtf=J(RpdN`j%yM%ksNQm+2JdQ[TQ^wGg#OF*87c#(2cGHfk4,tQY[?RE-_%mSx2b6YfxvjkD}i3Ur~t+jP15UATx@Ys-WVUh,=XcW;%=w9Pz2getSMb[j2F%FoQdF93HwQ01(Hb?b[:4!RJ@U72lq;^|vy6K.y0))MzW=qe!fERLQ/v:Cz/)sWKE}M[RE7mK}ANWN?v/a;4;5jPEmPVCM~xs/q+a:9Le2pB(Rc91NmHE_K/789Wh!;mo9=CC=:3DA+p~;7xI,FcT8^AUqU[ha/fh4*O0g2t[|S[SSfHc|@~CVZ.*mGL^S9@s(7h/O_mhjx/T|y)`CeUbAOvK;xYd!jZIUL_QGNkX[[n:h,I|)bCU@[T*W4F*(q42#kPYh2}uXGEvSdx5:2UnTivVR?|dy`|p);t-Y~?fI29P%n2GJctW%uvrcq%QAlb.v6EdDH^t+8)SXMiyp6Oppx*Qx46w?nJUNh.4}Trkd`C-TBurzIt~[C!bntCy?ZNH`L.~iGF?^isk:UVV_Z@Sw*I*dJ*K6,Ti:1~V5mT7###d:p_OZLf2;js8h~f-32N.:0iJY4:3yfvVw/Lwo=b/tJ8lw[sUfjfJ=pMnq+jn#)Q:E?t;bC0q1DT2@l@WMQB@xv)!HXKqiO@Bp)ntlBn}l.lk+zzB%PW?1+oLpvh|p1pYQH/g=NomV!#LPToaE5m*PtfF_3WdT=LRdL`_zGYZ`7gAV*0oXvP)rSFy=+-X1l2pfPfg9ZhLf0+:;|b?~59^oD9k`p#(;43.BIMc`_*6QMj9w,X;8IB8`xenlWl[=(@Wzdb!D/AfyzLO1WJUj5uDH``gYY:mC}sb4Fn)RY:Z4-BnXAB;Fj78P_m%tTkdec:|fhtfrB@8@rQw-x|ixk2=mbd0uVvT7ivY)~z+vS9w}/vtU~HbjzAGmyX+:!#9,e:kco7Q!IZB:fv!5Sfd*mlYvxw?ZGp^l@CE0Ac~whq#UZ8)HvUQ/Tu5`YH~uPQ7c!1H(+Av#%v54f?@_ku_9ZTqzbT8hdRcx-Deb0nMW*Ptt2P|1i%eORWaP[C=zQXaB?Zci!jKin.r^y;;#:n;6_Ldq9`MThRCKItjt)GnohxlO,TrTB3QwRnZ7dC#@VPGT`q#|nbx,+J[02z)M3uzdopxR.iLSqoz.lX8)3}KV#QvO-u4[QSQZ@1s};3EXw,eEER/dknuCNQxUn}a-OQnQ[BHRTt=_=!k=jNogmaqBCHLf88Z.U+*McDCv;:!b%hi4/I`-/W1lW(y;d}42#NU0SXn4AsK/`za8fyxMss-kypD#r^_vQEJHjegfq}9;s773+^6x~qqiN6NU25Cv;p;ATSOG^[dN1C)3zI-_a=u7/JLjkrnd9_}w%QGR4)Z=V(s:kFNAVZLv/H2%B#-@8#K^W/#6x9T[WRfx(#xE+SwRovL7Hsy,t6ha-Ws4bgyE#5NntL58Q=LS0S-V1l1|I-qYDs)hL6GDMI,0D|8LP|k#PIJils:k}Lcu-FCFc7*tvrgg[Aou+k+,S~c+xSf49K18hDCFw/dC#}oCVr2HG~keZXtjoBLoqM:XEFcuFU|euCEt_IoPd.a4wr2J=Ss^io.nchB1jtW:V@r0U(,i(8;!l8Y9.r0u_lr9s~oE19yp~ObB*ks`WzxcD?:g@q+LKJAWA;S7|(pi()sSs*^e|Z64bN/nPPGbZ0g*zZf0hk?1r`[JvJyIcFOkQ*6ow0SLrNGRt+oISyUDNF^YNLBgS@cJ!c5z.hbr0mnmbWfwS1ow}W~hGbQWF*KV(^I^;mfOd^|OzQ^QR3WmPLk9fu7(pJF4X-af.JdUNhRA:!Uk4!uqNDkcDV}45a,yPwK`4KKFlweoe1i}11K4D7bpX-axC6NZ`}@H%9pGyLDikp!5E2SN6sR2omS+w5po.E*L%W.S.re1*?5QE[tGgvkjYl0Ye_~[S0ELMNm[`|PWb+`UkbpAGQl[+Jtb_aQFrJWi5awls?Yj#y:g!6dF,t-XZU++QX,.^SJE-N^#[L=c^I-U?74[F=p;-88W%TZ9a|9YxRa2@71T,.7H?J5ihG^d@2|^ZFQj,p[:hyfBC4r4caEZcg%aoThwWC1FWYM@[:h*U}[YR1C*WF4n_oIF4nwKtSGGD(nn9V5IO;KySt2Hl978}_Wz[l43S+vBZ1Za+6tp![Zg!*0R_M}c,byGmo)WQUIr4O_%kZUVzYLHNDokIgT3izvmlWcBp*5w,/GB(|sIpDXaHin;kw-!}-)8U81YAx;8Prh5eM7%sFV~`_02X.}@gq/w%IqeE3u=7L3F`msyxsbIZo[n-.r!NNd?3HR#CP5v!o;wW6#^oNPejPdHXGR98K,DoU*:tqK-e`*iIma_PINi%6Wh7AICgg0[Foh#Dw_0cdlu}k`R5Gl436eHfSd.__2Q5nxa+qvm1V~A[z!|I?PGBL[=xU}nW`*,~A-Roivfjy.e~)^dYm7S(L=*t3qF.-sbBjGgTf,yLxQ?W84i^DOq/+9;cp`~HhBj4niiQpP9BW8uB?e_y;390U6U[w.0Ne@cDVE./V?hUC%#0!);T8K~@7eTxzJTb@r1ZuKaKa@s2L_IC+,6S^xC28F|1-pV;-mbK.)oO`TA6*)A7g_dd8dG/q/|I=5f::V;Q*L6ihgMdQh[cW?EpFY_+T^cA[x_#_dqY._5UfmaNv^|!c,Hmv4q6BN.OOBw_[UW:_%XR(8n@SprmP.ia?+?)vX63oW*U5W@?/AVn.Tn-2KP+aweI?MNt77;nvC[y,@@}J20Si%9UiMw`-c:.DG:da!?(f`BQSLe:^8LAVBxPJU=pYPR!1tL;?|[p*4QXZow,B.N?ugK-7qfB9Rh7NitGY:.(rJgi/MqVIg;!H|NNUoq^8eEMsvfDF~%VSI!^WGO^d3CZdSJMT6ria[k}[JX1vxGQ}a54C|Sxn`en!NDei~,#Xqi%_^7Rzb}@5!A4.:JV5cfg(dm/3jZQhE1t:D251i@`@lcpP~i_g(0+(9=9#-rMcn%8eU1jxP1?@}H.l:Y4BhW0lhBc+j^(j|Mih|KSn)L*VKUZajA2QQW/z|NXc+r#Oq@x9u:46=?39C~1KRoJi(Y;qor_e)GyurPzo/Ymy,^6y(Gw676d!e@fk4s%ri2O[QhPfLgytRGI/5=5eB`1cs40kmrVwPPC=!t#)0@-#eVJ%Fj1f~v6-akHUurA5QSQL#so-(fvn~WGj4?gi-HK82TAJX*XX[A2*;,(i8Fvg!oAvrPp.,W}jMYV@@.zY,xMpO9gEE/g(Ccj3k5Igg;g555W5W2}#}qVg6c|%FQ/pI:K*gYn5)lbWWR7T4Zfz+l[o}Xi4T?J^BP0YwaRc6@@_3XJNolS4-zZ*11lz4PpwY=R0SqF5cp|6[:i/!Ei(+7/jTi@n!6xcexPqf~:(rWVc+?(-x.zKLcq%(*jUId8/26I8n3ED@2!LY.,tP8Jayfjm`FNA3R/qmccXm5!=`omr9y[om15MJJ+K}^%3,s)*G?Q0H?:X-W#ONPU6EEaIN^#dD`a=P7xQnTJ_aDfZX+mn#cSYa:uDjF^p^i.+O`AC`@f}WrhNpSaHYVUbhmd;X:[wUVE*LO`tb-F`Y(EMgc*(Erc`jj/2C0Pu-:}+.0G|z0;.N@0J+e}FDti08GCh=Zx%hDHcb6B8!D0jWKxsIBBa;V_P^TW(VSz_dd.K%hEQ%l#+zGw(2M)xQGFAMN5kmw)62ueMz,8FSDR~wmy.%?ixN;pS_d^_3edULI8mN5dl%rGpp0I|.nMT#Icm%YsgQJMd7R7?/Hb;Bo6YKtvE1ckiv_f+,LmWkC#B+RPVsdEjV.,^CW`6TVh@c1zhI6UL42I1V+I9kM6~;cA:%8bMypwdVs7:rl-KN:vT@LjGX);wScYlTN4h,laZjl=B+aE(/DZSpcG)Jp+XsR,^^oH53OJ=Hu`:C90r!;YofJ`_L_^+J~l7hfdV=|a#2+GcPywDodNYExC:;xS/t*xpU%!iy^5C%H2g99|AP?04Jz%a9RGS@9L5ZtTw!1qFiB`8#(X^He8mh/t0gAOoYBDI[4bnl5YEz1YW7[tm56%XXVoIb*CqHjrz|8w(Z+B}Dxo04KYqdTG}EL=8K^q^/aWUP[kO1~f@VD@0lq7j%8cI~^*EIpJ)dSiYJs9spkJ,cvX*0d:0;-26=b3hbO#H/LRl%YYT%+c8zL_/%PG.I7nIMfzL|AYv03f9`2IwxKgLd|.,H*zOp0ihxqfbkR}coJD8+m0t5sWAh3lz.0kngWP|!UkXnCnHRMcVLUhsoWn2?N6BfcB.Y!aQd1%.)bRE9o:5AZh4I/hl==g4g`oK:[l[NWmh=~Im#cu?*#b!@v}9_so7BSxsW^2P6,#11VoD:I+/}.t7y!aF*N)1)Ybm~,NP82LrP/m!7uu_QS%Sj!g[J}LWq.6ObsgxNil%bz[e+O20`9FVs}D+[l6V(5KKZ)l)(s+2dR/oc[Ao8`y9wq4`zJ-DxZDk_OyJz#x#kq7+iy7gd2`o0zHpUM:G+9Va1t7^_t@t)%+p/pHUW)eEwoW9q9!?=+HEwMJmvQz!a-XLM!%o@!~}kOe8eKQ3M1?/.Y9VQ,T5J0WiT3%nTJn[UtSDB,7aSBnBFaU.v#D5-Jjqnq?1[h0^lEP*F;+VHY9p97.Ax(9A4D1PLsa+d!Jsl0v~HQ8Gy+!2|_lc4Cm3WhBNi5@IDY_R(#-O~):swXZNRX;!}4x%_PLbP/^YBom%0f@4jVO38HMl[C1TIC*[CBa+7UVuLfgsx_2#xv0w:#c-imOgnPL8yjwxG*mIX8ji5C#Ri-yUY_j9saQ?fVFz~%at~Ke6Rl+pJvE9EyERd!hV5~l*Ihb?_d~*~o*|iKn-/UBT9hzFVEd!8.N?N)Z1xn=9GEDAGpNk+j}pmsQU!@gCYl#^n#M5O.Xg(He~175HAr(l@/X4Rv!w+vQGVj@^)lo|Qvul4AIX.?eO[~zl3Y%:sSw#~Z2h}8.[O[Oc8.l55e;P35jAtW)3#SwO;3lzfM5e~eaAuH=k2iN2XdwiR35Gat-}U!P4[|D2+!/esirYAZg;z6Q^kdH9W@giCqb=T;fdo-T|Gku_n`s)Bd@BFkDdj:#C%S-S.Ql0Ff_o)jCKNJE-_hM-m|0g[,EMHRGc[h0k=d7oTUI!)`qHGAS`.p=zu-|XCsXTk*OVuotRFAf.PK#pPP[viYZh:iXe(QZJ~hU)RUJT%@k.mo,N=l8p2gn0?sEdzqD#nNZdGVFL#Eohvk_enG1w8#j!767E1;O-o9A5R2tExYEd%_SN3(u2H5D[M-*d^`d(VY8*R4C84)27EiG_=;MJv+b~f2^QLG(t(%Gkjq^yq|Y2ZQ(.491sv4)+ab4-C@WgAMuWvvyhGA5Yl^x;/tSXN36vBE;yFjuZ}IifvS:n69in}k+2E5nDYk8ICvwvI*W)Ew9~ou2J*y[B?4UJ+DJV4}IV0x`44J-J+tTc%+ltj#S)H63oX2;7Z~f#J?jdc3^5[%HVv(br+nR?bQtv^`2i43_9|zCeS}+X/Dza5.4)g0PyucVH74:.6(4Q_~+aeM#O!m1I!SJd[+4z+PQi0i+stTf4ACtJpLJEDy9!`HF~yq^5[Sm5C``3Hk6i1DQ+#!U`6JIW/sU3bZCc5O0_.C~ZYD-Mh@Q(CP!;%%}LuO2M}:2y+n+06HJ*zdRCO/cWZ?vPSVR9}*W3CQ:=OM)*0;uM.~vooPR8Jb[3WL-:SBBKB%@MR.magOU`dB}3oe/I#nHs!y|qPY!/}cjTr,L/6GEPxj7b:l/GB833UnNMV)1#N/wizr;OqHwi1S!G#9~8l:nJ;xUH.l7W:BLm6R1!6Z`[9nU?T@3XURfuEY~JiE*%S6/Im5bVUH1F=MC0H6RUq(UMOfW.((N:k=~0?7dqR.p+LUmTFp+CbQoaQAIAiO+a6T~puR`}vw*Ra^Z8(/qd,Bz=Nn.#3(GTFFBvaQMcCZ!D6#d20.qvUjlGJ#SrVglBR01D-Z2mTz+^VDIuD0UtoXU#I2IKWsaz!w*Do[+KVNWKj}G5uRBG(}og3plE3Ww45+8Wmu@d_CW9F![d)=#?;vSgg-35RJgGSV348`Vqlb`.P1P~D1xHo7}W-1KFp^iIS6eOM%mG^hDo5Yv14OKDT;!nv5X_7a|1%@HZVG3M}K}f,df^%5Y*JMw2Y=UDO#++7-anqIroREybFWl;+*mtrN0~|o.1il_(4=S4UPd82ak7WUtxgR.vV6/+^fu*pqPe|AP6cNVHCcXyqpQlqne2:075wwRX.}rGk61!`v#E`;7m,_B#ELx=czrmdROZ8(z^^hz},l/!`.o7)iis=:;CX-HHY!|@RoeJ|BUF|o;:O+8Ryp4e4W}ip`)aLwSJa1f#V5)pTsHzr:gGP`kXu;|5.C8a67qhFz5Fi.W*L;!~R8mnJE6IOuim/w[GV1svZB?vn/Zd24Eb}P3W!#DKLnA5M@LA7K1QFKZq0w.h(%O8fxr6xPutN4Gch~0,`DL87AC`1s~8!0g68y;Xh~JpXlL~J#F^!C[^5rTS15uj[S2`W5YBImIG=^4,nR,/rdflNWPGtHhnXwiwvH*[Ic^7y4JcA#vQ^VB:j66hxhxB:pvr[355b!zxjhI2t,~88sbkZnj9pLAkeCN0Daxa@eb3M*VGsLPS`Kg`[J8X7EUZQORQzLp@=oFCFC2.Kd:}tDfp7TORelRFtm28CKbCYWHP.}^Gc.;Zrh?Yrd48/G~34)PCe?=RETVJh,}LXHZyG~(PrVfC78#IIO66?=II@@iQY:B++;(WD`B^ckBpj}G_2LH1~,Sn8j)?|8*f-,yt^@.7g[(SHMzWoHxqMCR^`h~3@kD.CbADs7~E4iOtK-O:Xdx7PJ~T^)WEU@yEa)?YU,F0fRhG+HpIb;Igm2O5w?aws2NUEB_;j?wsc!b4/4UM*:Nc}%%j(9daTpiB#Uhg7C7E+V|-X5Icln;M=a5.ToqkhIC77W/TCJSJtn5[mbP-iu#DitFw0ugBUm+AwrPfqMW(jQFeXc4WOXDj1}#c(=~o-en3UQXb!9m~6sOMN+lJgqO)0xz4s#Vt[hOlc6CAweXoECC/9gHqnux-~2U,XL=QTDf9ogmOo*r@YZV@wgQMxsT/krFo??g`UvU/!cV0y[GRCWWPuwyY3.2l#=E%@.^H8wuq:Q([=#F`*4!vln%swj,BAw,d,YC?p360,[makL+mptx}76eV;@S}Fu.NaAA(n_s+[2kBt@93kJH-4G[QnNGiePjIb|7awupS`M0KRy6tLjE@m`A|H?-h^duUg7i!xVTgj7Qb=H6Um-l/WgZ_y+^C`O2[8Q^B,`knLX;w)!5K8gMnEyE0UBkDE.vHXDyguAq6%rl1c7LKIH?GL,r~8JVhj-+x/y6bn!|i?plB!x5p*G?VoIeN7KCr(w9v#HheJT~7Dq!8Eku;i+A=XNfzeD#P|-t4K:Eu3.uf}OJ0rHxkErrfKz3e06poWfwV=e(r63fhg*WfnfTOaEAB_#Yjx?h}`m!S!5!A`w@F8/g@==*Z0h%hMjSQ8^ZDWcNq9!/HUUO%Tw[E//4~EAJth~8ZRqxkBS~Sxr@U)Q;Me=5wV)AYYNCjU|a`4nwICNhmKGOrXLq,EJZrj:ORqPPmAU[dPGIAnNB0:Ur5TIfZC:h6j+;^B[p5BKOFgKfoPc%E?g!DcX7TT6q/g%/w;sk_AY=?;SlZ5HqTVvD9hQ|^JCyG%q^%P7L6;!2tN~FOuJN1Z/9s?kghm0AMdTR!c)plaP!i0-[`Wrg6XM[!(suCt!K!imtMPLjPK_HOWH)i2z*Hl#}b9;5P*yXLE?!~l3y)NMx21,zxIG8c4%FMJsfY7g}HK}|#ry(ThAhsz0B1x=ALNFk9c^1IzXy8o/2LaL|Rt=~yOi49R[@MLG)bxIH5(LN|2cL+8a6|,3jqr[|IDiw[EQyyQ4Uk%4K:cTS,H5AW4RUJvk^p1?0RB=QztxhN!9IWQ+*T%YX^D^N)F}VH:e7)sL!96pr(E%#L1o~=25TCJRug,S[@TSg5}~mHn.q6#evJg;xeMDQ!/Flh1XTn}Nl8o~P*RmuNi0:~FjUad5fl?KP!z!uBGkw%*aPyX)cbN#_[g6k4C(O8G+(Lt-:+X:JE!s_Ww^*@V/Dn/0_D*@=w,lkKdJ!ZQYrcBZn~h26ufGoszxY=sa-ENB*~2}T1=hL!X6dyMTt~JEK5S.DS*7;LPN+Dc(-`v;ex3sP[F+34X}Yi6sbZ)qpC;KT#/+TI^w`Tq76KQbMuM}L`?+)At35PpWKi+tcGr1H(tN_63IlR!OuZ90LO/!;GsBjyQC}5:|tY!18[@l3Xnz@kii3!UzJ_v6uPyT*uo|}f+s_=L`!Qd@Df08W?(b8R?JXig``GgH0iPk+XVHhY1s.7YRIz0.5ZgZehx4wKxwo#8}lSIlSd.?!`F!Qs;|RdW!#Q@-=X(.5B_Tcd*BXgblfB5l5,hPNFbX4WfDw=5QuSsdvJgn9XRbJ(sGub^)s}P?f^Ai=G=%k6B|e(7t,Q,;XLnSXP(DrOmJ=;3GK.4l;|Xru0Xv0WITX:Z}7.j1Bft~pAC6Gl;lV~-O-nh7qBzJnUl/26Z+)#z:Lw,^8NG^pxTVN3J7M=pr/SmXkh0!oUy3Zxg4%Wqqc:i-f;28IW#2+/kc3nc7D(9gX(0O.C^s0rt/!)CaiUZVO.e|6~:rehlXQsax`ddklPpY0`PEQ1MIAwDOLHpl#o:alQoa`BLjGA+8:xUFe347m@/hF9QuzsxRac?M__^)nBYwf4G_R~G-zp,jG@T}yfD_B%Hq~CIV(i@:wj/d(oM!sb4Hn}Ygo?TL;9B5XgC~g[#f8!s#l*ge+`_.0W_6`JoYT_/t7MKy%EB0V#YQ,W-rP4*Y98B.NJANK9Ry)E~OU782d0#n[n,oa8=62Cg/R5B0jzfCPT~}gNJugcV/l=ZpgyJ@m,n@u^=.P(-oj%s0~wN--oj1IT+!%jf,df3R((jdoh7CFfF~;|GTGN8`l~5_jC%_bm|p1l(4,FO%@9qt4kDiJo2knu)+=Y@t7Ij2Ea0BTk!2LN!x=i=+_:%UzwW`C8Z}gNPj)ygJ_I8R_(A,SvDeLI-1t8w@!0|HTw^j%0AB`[6y3:rk=3TjTy6A3Zq5Si+7;X,|f`tk`RIMX%xdptAa:SkCW[m:+.c[JmLxt)C@Qe2Oa`%*zY%((NXX=kT=?yih/}md=FhtjNpU9:JpT~g7UktLXcuw2o@A5=DD64ak=QuyqP@CZZTL=EKF4R=_)8-imp3xVQ|i!I(kNeOT!b*w9=YyfVWK?_0vy5H=}6H8l|lu[P8aEk!59ZF~~NgQj}^rNUbQrlDR1=asw:RBxfvc;H_2+Y*yJfjTah2%+2U-l1rl~DAOW/h7rN!ib~K_GO4RE;*D)G33CfXVB0Esd1orzp-!Ncbv?M!+GeSw3sMMqWMIXlPJ*88b`@v_s2cq_I#U6p8caZigA3B8M3~G1/RqGWASYhi^p*jg4Aa7i4#3zu3[e7ZZcot^6s0t.B*B0/j%vU8N;CpdL/L34-biFlM+S0qx/[RLSW!t|Xn(w5vKkw%H||~D7)4,XD=J6^M)Q6-WyG=NbgaV1Vv(hmW?GqnpJ=21Aim)15qTv^O0PYug-#i(s%N@5;9dN7DfMF=TQEuWXXU:+2*lzA4pb`wBr%l^QxT:s4Y2_dK~W?SQA36johcdyXk[tv1c2r^oGM~K3TR3O.!#j1gR*KYfmS0_=U:}^AHS!a*J8w5oY[(bAk%b/4p((dlNziW!MwH+)JSMB8CwuwP|FGxs5I(@EFKVc9z;@O4=U,f*/[;w4n1TYaBN|zev%6Yb}0wA#!U?cP(@PgI0ONt7#c279+%}kpU6I5Q8v1V!GY#GPca+=)ErnTGMX9(7ACrg43eaRCd(L@2*MZ}y!)vs4qIM^4u;`ZC4qV9os,=Daq!PSw)#_xl5W2}h9b?7EP-s+3m8QUBk}Qw`p3KosC/Ffc*c5=,84e%ExV+)5[hBFl?4T0#11SGMFk}kZt)J-RG:Qxf=oZDzd#ynt/@WvGif.J|2g;.P0C1^Ei#1k[QGbKYrq8^s)L`n4}1|U%GA#hN1mSN0Ze+.*~p8oKv9eyA^1emn^Q(36%|mGer3fm*:(WaUlP~0^T5Rj5wq;%`Hw)/KK?x-iZn=|Pr_7u!GB.i.s.V02Ow-b|0upp?68L5@[Jtf,Q~~3F8~bG**,l:p6ecFdCnZ,n7?/aY47B1X!Ds}E8_U^a2ycuM)2r6j.XXH*zjNv1q_gu1B[DT)_q+gt9LHUy)?o;:,r4kznD0F!_R:fM8WrnSp,TEl`(vSnMLp_)df(0XXg?4=)+xjv|!X~GW+#WO*OA8dUq,szg^m3_PQdUDRMJXiguQ;n2(yLpR4bHr:l})NdQVx9^ViM%j9:P4[mOZpH7+9rH9)FNr+scDoP6B0i/_1QdKBr5NId_mR3|.Xc[VG;cW#*H9)|QVbp;jh;=U11AuC))CQ;[1qsj}aQpoqPIz~3V*!r9Fs9M[mp+Y;IRt~N@@+:4ei0R+B!yakt:Uev_vX8u[%DJUW;LXMZ^lNOMR6yV(L/0Z**nMshJe44aLKJcFSplQ*w*/ErSMuv*l7qq/_W.xB)xreItY9@Q(TIws:sNkli=yOCs}687d.^rSe|5olVb#Us)C.%Dx_8W8@d?LRX,t`ORO.P2WDM0(ERn!F+VM(tyQ(97R_n_l4ub7eW%`I5d=;gI`B%I_*s2(FxjnW%#!GuWF#)Nvf7-kTQKw:|32YOe2rl!qnBa1aV(trU![.;H%HLWXpm9}7DSj*mv![0pI|u,s=-*(7/JKMgg/ANH6D+_%g};WpoobisA(7[3K)m-jR~RAR4pq(KzRv?3TQ}#plJq*iIgKrMzkrQ5+zodfQ4oXRhpoJ0HIRU1~8-sq8vr-?|Sv0z7!fcP(rIgBiYZLRqT9`2ka}0Yi.uPbX:oeM+Ow!?HX@BzfRom3p#+kI}OkfaIrL2BLytT366o-tZGi_C.=M?`D8GlcMzf?V,U/x,)UV}YHlf2.GKldJ:+CExPbS)/W9}bkxc_bXh^@y)lc@m.)5eJ/ygS97PS=1XZ/H71~9ffA,`@/rcv/aSC?;eHHO*WhBvR,eGi|2v2e/a7,}S!mx.OZ?jPfqhJuH%V`uk,ov/dXtGGiX!_bGb%F6HVb_g3YoH_^NO#Wel1lCBvmKOk1xRX#Xtz_SS(WpG_%9#(_0GK-i4MC0XrUQa?5OKKUfcI@w[(.,*A.;.[aZ#u+A_-;Gj):X~MNL5}0pLRc2YkDI*w2V===W@|WScW+bSy|[2rCTYMuFdyVuR}=(H[~l!08xiLXu=C8UlzRnFcCKs0s)gq,yIVNF|UWf*@,2C[W?Js+g6gB1mMBYKlgJA_544AxWTsDFRvo5.QCUi9#VMkdUFEm}r:G;i57LL.T71F,9w|N|h-QKv6|B1Vj[*48%X?w;j599PD+Jp=:tzjXDjD4U,3O9;!oj,RLYsUIxn),2L342jo:4bWRIzRrc`UM5PzJ0jiP;2!qMA28K1M8gDjGE.K@s@!g|OS5UCw!a0*Nkh1#OC^[mNhBRQR3L6;!)KC!ylN-3?@aFW@Fm4SAvmqFm(Qu`2O/c`}K@uhbFil#o:N^-Rufb7)`5MSUn8^nyRls![n8UUKcPlq,zeTAnP7I?P7(xIv!I43U[/CyAOI3m:_Z?)8rIL:ZAlbxCP*GQLi@Q,F:(Q(-[S_(K%9EVaK[-}dR-!Z-W@6?KmBD*1lLgo@!#tYOJ+0Qb=nY0Or![:h+OFW(Am+Ti`Hn|~8_ZH^EMYEHYygcfsi2Gvz3y%4pa8*@n#!1|t4XC)Gg-DUG([/^OH|Hr/TK(LD#6Ig#,eEJ;g7Zm3||zQSyDK*7_VqDjBPd`_c0Vldz^*.1CjS+ziF,vfJ}|#^v2^/2L+-SctV/xIG3|SQM7d#185si%|q-@yc0q|q[45ngLBv9op^GB?t`zc:@}tGSw8BnlxG+WVyEZ#6!=LZ/PWg+/-!zFFpkFr`q#X/h|Wn!+OU+Xtx9B#9|4eQh7,|:B`ohjS1yVfpAUW;Pf|C/uEFI/8KC)71|4!UvwXkTLo9TmNslNyt`5.#j7pBl04M|odvaJ~Z_CQdh8^b3Fc_h!D3XprfWd9*%ULl./=5/+!P35^GW-u0#E1j_q6gCfLsp^n[9az_1}}yT9?:},Dj.enP[%B`ZKr~M_liacqz9c@JNpSq=:|qpfTtjN50G|4jOc?2ppj@p6GPb,IU*b-Qj(17|7V+qtZcT7K}o3XxwCDcrOdqM3Sv%U5c1_*Y.V0}/P;O.B?!3AK;f.|[zLunNuz`uDGp1erHG+|C@QHcs+?G5W(g)[A(5n^f=Ee.P^LAmbDWw))`MxpR.+QySPo+*/j:yM2:..=Vg}*hFH[R!:(/zoW/)DJjR4sT7}A*;+)pwbQD.IZ1PTDA30hhdD1r(#rkz%Zf+/Pq8VUf4mVj!2A^:6hgh~o3AV4V~VWlFbW3f9r-sqzSPst5ewakwx@Ycp}fjjmC@PVK[%Yxr[NO1yXP?04APc~DLrEYVB!V*)sVpF0rp+qoHWddT`vE9A[PgtSbqU).e*)DyNb;c@KiY@jCvZ}GGvxh([rW6ilFfbkgC=MY|P6*1O%o)iCK*:L*M8.Z~O;Q}-Dw1i!;K2oC94vnkm3(Co_+:}-0Dw6j(EN6C9S_t(27#KX?82e:3NSA[##o4kig_6^;2ooyqf3=fS.*LbL12t9g(VtLtUgJfN@lSwYg)QrOjCHlpF.|^t.3r5nZ6h.F22P)5!5/8J~D8DF)CF9eRH5rT!Cm+r0gwIMI.09w3w;?icIZ_jkYY2HBe~(CeJDgjgh47?f^f0j|eE3HKFCANj=87CT[M?L^aQs*E}-9ibf#~|C20(PSC^Rg9Dp=1pg@x^UeG4[UD|k_W*mgIN+gz5#q:xQsW3`0K`/6v=krIWHZOZ)R-5Y=jTn5;y_h;7zhMlXfYZC5+GMBuC+uJF;z6AL1u=Et+N@#(=e1e3T,e2GU6~`#X*S3HBPf+(hy=iHb.Yz:E^y`HUOlzf`Gta=@D@0gyatpOR9Jw;0Sb12PzQ1)*lZcx)G#|b[MO1Fj8VlO9lwUOBEQxViW7*^fY6bc,n.Gx#x+G8,M*cq/V[?kT@zqkYRxyXcqnXf@FL_:e);6(Mt,?QO;78@R1`xI5sb/nL+kGzn2f8m0_3rp)%2}WuyCYBN-S[O+VwXWeEstEM!OFCskPx#wi@XOS?o+,q(R4Dg6WffKpP-1ThLzOGQyZC.-aq6%kNp1_EN0i3o:3CTJ0%f+3M;R1zvcl4KY`[/hQ%;(H%2Vtcg_O`*7e/0OPaV8}B!YOG5lJH|r-hv-}eNh?D3ALZJPK}R!UE_yX=58idSF%U[n.sdx1g_u[Okvo:QC[.SMDu`tNjsFZ`,k~5!k(r*AwQ:8l8;cnjn.!m7jL~Ir*5rsQw|qsx1w[3GY~~EO)kPf7coexf^-^M)3Lu7|p+^Ql=LHlFAuWGwD)k?@9p@nR^i,11l%PY-M+f3ZxRvlcPY_~QhmSFY3}p#a(Mjfj^HKK!!7udLVNI|tAU/VJ^!`hLOg1Q-bm9I(bud5_Jp-}-eN!JWk.n62VA5L!Y}hF=1E5W|kdm:AU9VyoP)wu4lN6IM(*+b#QB(ypHB7-nBt=M2lrS[HG%!O76G1#seR6lAnWoi0p~(tF?h-N|BYKFTMH~ratlRKr04xY|NKQi`e;mM46%i6d%#7`T.L!F*ijj}N/etH.(~KQVu}l:6AwtlB9%OV8L^W(_BO7^xT(CsJBrs4BqcQtqAddz|3nT:pFi;Tu!v=|98D,KOLGnLez_|=eN+B%YJV+dc7z92*.^,W;^8CH:4,JqJlR=^++BZKo6l@(aM4DjTUgoU`**`Q:-SKhgNHj4t4HOg:y:trN6a%(g5VRpXBWz[}u+mA#kI)UUZaj4ZmnMaThGANv;oO7TfE_mPWT*3f99(z-y*LqWLGD0%:N~5(kgj@Z1PrMWLa7wW-MGY61Wi[aRMP^TN@!~gRYh`n_(Ob;^Z6WdA9Ra@7yvNL/UVETbu[SY(*}c?uC,*EfK/!VL_`W~^Fzepk6RapXWf1,(+7?WIb#Wd#O@LB4yTCZO9ZqIyhDNO#NW4afw:hi3:Hh-vWk*|q6%8JA~AGY2@Nd;U.+)pKFB!96L3T@N|H?~ge6EO*#l|}pi/ZRD451ZAmx}wkf11QhKyvbR(1%Q1Aji,UP1bOgZlUyOHkm(:`_j(Lo/jH4MHm19LNLWIw1+jz!VlDA*bIk7ohdSjS-DOw4QKGM:WLyGZ5WDP}eky/nA#U^pyZ~MAV?X[vTS^8J7o3wqvfjBiNQeMT4s=yiFX[4/6)/5JMy@T%2PT!7xfpzP1#W4H#):2^7VQv4PV:a!xL0j2~JsasNm^RJe(N#8A[2orM=:c:HKaPi,.J?oDLSEaWLaZPDN^VLT)~;CFB|ONA5+,w4/|6ye/yC7)B#P~x(l2#Ptv0.bVb0HavIvj?skKz1R~rI4bOAds%^`C=,3rHYD90SbV29,vrNo(4*N,MQb7af+pLe:ox7W^()fpa`7V0PTl~BT,}C*TU;lGbSR6Dx-v,WQG%8*9FX:trbT,0K|!XVB(bh0QopUP5E)jF)H0sEInS:dPBFyRxvgh6P%F#;J6cse;,IArSUZP!e0:9ko?en)jf(%5W,K}5FF(pxd3Fvz,MCa(y!U_:M2O;2+|W2jS3S1LW5a!5c+/;zviDDV4h6jn!B/G.Ve`7+:x4b4#5dcL[CBxT1zfegJb,7,#Pt-q/PA^ZnLp5D4lNl#_qCdXOM2dV*-Qlg1ygn#@_%oczURNmAdOJWe7he1SUfRz85cj0bDUqJ2[|lIiJphxWNiG88`i1@=j+`1p7R_KE4wdj5rv7AaaIUa~w5gLdNn/PowK|16;DgLv4|!:!ch+0pryj,14,_)5tVIb=_i;Be9Bwa[h)mjKWG77!hM*!jToJrc%}g%W64j[FY(sA(ROZv62Rb/?0|8,|7)wLV+v-Z#KSPES+s0opST2be-HMF^Dwh!1@^nqo~1,KYD_3c=jE[IJRUQOd3b=6AoslOd;(y_2o1nq!V9ur9%[0p.7p(iVF`[60ap8!`BA`;ChX/s}e?a3_);E*#W}|nUa|Ovf:#JXe?2uzjCbH,%H0[43`AVNthqqLY8G(JJtx!;zo~j%xg`#S)Ci+PdYVbpol+WPKx+8JkRt`ZchZu^nvxDK4PhW`g1..T2-cjXsSer07+RN6Xg1m5Xj_mc}#l@m)L[+0R.jyL?8|QyAGt//)[jA+,+DSJ?DABL/:[h)P/[.xa?1OS:ZV;9f..,yU!iciGl_~MZM;M)EQ.XoBPG;RDoU..d=y}+r;66fSOGx9f`8#dDb!VJ#dVC`|e`F.)Tf?i+ka}rTxhB4KcC,1R(Tzc.xB#qs+jDz)?GxEyA9u[gI3xpI[R!;P`olYc2t#q#RH479^P:4LyVQK6[68Lccm~oMUsE+c5+I!-rg8uGtK1FntBe2L|oaft=tKg,g1u4cVyC^1xUk6;L)yH0(~DG+ik}nJL3S5%DAxS^!Nvx^}~9Fq30k7BGRV:Cj.8SDLnOn[rkBbYI5(GPw}_FqocN1Rx*|2bj!~FzeC=.x42*z0C15/,GNS=Ru8*)IBbSsuo[%!b8QKalz-js~exKp,qrV0~n.N=0*x=Gh:H0zlco*52,4(DrkwR)jy+i#~8Q3jZY#`TN2UK4VYyk(;GH_*d#tP*VodiJW/OTM5*)lrI52H9gef1e+_g1etgDD5Ao}wX}I:rV.O:?(+vsqc}n;_hrHbxIFOPZ0-z~h(w|#FP_;_![,=^zIss@VvZu4HJYz=M1A_=)AfmFMiW/(fnx=!T,loHS@uXPau}vlT|Ia9J4!?e,4U%VK#IN+PMsvJ!EcLBMUMZEnzX0B@!Pm:M[tyuQI@YLZK*kRYj2Rwg3NTXBv8jt}C.j=W2|.-nLLww7i9Z-IF;vamp_ZW}FFhN9[e50KjQ~Xc5~hfS@:Ru`q9`EJ=B6qFm8fEXpmfF(h?yuhfxfxJ.C;f#!T_qYXF:+UfGuDmEnpgaAkah.+Xn~8p!z``37XrXMx1A*O5KaPy,u08-0;O9@uoz%of)wNOL)f3MI^gxWXYXl8%C=dqN43ao[`+dZ8VTewu^0Tu!U;Ikf,8vbCdxhamIEXrm;~;6m=ly8VY43,ry@?TD9AhPa.OdIy5?^trR+oOk-`c0U0#Rl@ViYq@k[2Gp3D6F@sUINHm(,xZ^|1T0q([7wkOmI|MLOWpLu!jL}045e+|0nIZLNvxg9.q@EnN:OX2GGDh4c3JPH+YHFflJ;os@Q:0/es(.|m,1YW*Ddw@uD.1+Bz[Ei%XGN.)2tShoo=Asb;~*N2luq^o3TmbRX8!jN)CUjxSN12VtFXz!Y%ruaTwny1Bn4O)L-l`~`%PLu//:_R,k8xp(MnPsn9m?_BTWSvc*hj-YD0*ez:K!UUo^w^+oa.rh!})|0GK4B^#0)4_#Z@g2O)WkQ6p6ptdNQD:oFq-AR|2,fFeDT7,i+(Sx~5aKRS93x.[Hrr1iO@*D=C~(1M^N0Z)wroyMsG.j%*Q8KIDgMnma@G~gI?qzMui=0:*}@Ebh/qV9Qm#Q#hhfYUh9N/CYz897O:^`8Fz4*TH^w0:~R^Qf=sH*0/7:m:=5p1?v#2i?#nKSAj,mb~nNO2V4xLZQI}oXMaWIT}tTa#(ziCTS(12qEh-H%5mqDT=0wfv8sT@12Exo.Na5l6jb_s%SGP,?D}5F~iT=^!FVf/RwiM36ro2)0o6Ma!r,Cf2a6I9s4@?9i.}q;8AatU7FzXm)C8%fNoNvLSQllAi:FGs:CTX^v1ZU`f5|r1VV)mw5lI44_F?6C[jPi#e+ol)C=weuFGo6WfghBgz6gmOm;f!Di)QKRmyCwu8vb%OQo0@TVrBF#40!QhTU1bc#dGXE*hJ+efKuOh-fN`!B:MxZ6KzaI[F3Ib%ObMiSP07pV%@(L,ifGKHx6mCn~3zDC!9%*hy,4mc2*P`#2cPPSn?3+HA/VGvcqL!4*KV1=c%ZV=`_Pv97^yBq:.[g+|-D4F#rwMNpnKyc@}(2)qsR;qOEg[Vk;~U!naj7c8T8GepORrf0WPjBW69m^nxAehT}NA*Sl[v78ylzqur2Tc}|J(p4G|`sJlDD@#BafN)fZAKaA:9^hRoLLHFgqGc),sRFv^*1Xf@)OzjmaSI|H,haVg1#zMV5H|.XDe4B8gNDR#n!7QeTmY5[3cFEo.S.4`,qZQ@;mJ0TNeD6mW.BWa+O5IJ2a[3yLa0PNsHDlP3lc(x0b[BJzO2Hm08[RP5X1=YIN)-MNs@/8Ic_-*;;.Q5fm!6h@ARxNhFE*^F5;RX/wjh+QII3#`p|;,*,=pI+vPRB)X=BhO/^/6Bp:C|AE-Ov4rYeFecjbcm|pb(PiM13,p_QkckhF/`^3,p4.yh`LFgGi:^P18;y_kGh6)uSih-#bC~0CEs,rm-N?0KxAwsF9ib7,ah((HIL+f#?s+6TECXlvN:S!/BISwL%VuFnsXe^Y;ii2}UBPs?Z8T0gl,Znn}hmfGUDMWPW03rZVl!sY@qKcA|q[u_`M8N)omls4S6ilNi5.Dc9SODY1,*O58BxHhs3@Ux6aP}|t2-Oo1z#u*He7/og?xkq[_qAu!UyjDfCW-U2+}It`=)AFy;n#[)U1R#Euy|v@;93oZ+O}F|U}zmUf2O`%z8QQG.X|kz9s())zY;dk80=/?P)Yi0fvPYog*aZ#,c`ffB6c!_5NH1/WsL-B!ZpvoT%`MdM_+b;-Ea5x`?ZzLV!42``0u,^6oJax4I=O=oS~v|=Ts|:?U(@[+.i)wR_fHoo~LjD1BC:wu6(bBpY8i!pGmQYlg[EX4oH,sP/kD5ksPFqBQGNzl9S?JA3XGK90Hl8)bk-m4kyIV_EgPtF(synTXV%Ip[AQ:8dxYl2FS4h2X`Ti8keD}eim+IXi-06VWzoPyS}w@_Fp^J4B-fsF[uNpGnv,^X/VKkXx:~@UC*60iE1Wkn_N#p0@?ADNoNhzEt.JqN.ZBERN5KK9TZd8^ftWN?n,Q1WWFi,cWIA9Mz6w#TIhF`i)_Y~)XV?|:B5;o%+9oP#)[.kK?bpV?HqT%1AoMhx8;.4@)ik!G?dX)BrW=0kjikiYjCz!X*!+2jHaG50WMIP8#2Wyvbx7wStdgMo}b3GLxhFAN?tcCo%tGE+M(N[c,`(rfwP*QLm}}(aa1w1:D@RL;`).}ED1Y-=YTi.7YN.[rdw=0,sQt*y8.nFtx4XQn+_)EWUy#od2/j+/bqxRxf-3_)!~.=d(L=-GQW![O`T~,JxgF`O-VONHAd4:%p/p0ewcK8yT27NU?wprr93U3J+njQv7?usYsuzkge*1TYPzyyEp0/*sKFwFB9N/=yHmPivqu}wA/KtL,niNkBtEmwe7NLIbhscB%A+OCOD4,VqRB6VV1hZY[/F^yHJM^kd=bHo7d#n[v[BV!ojrG6xADjn0KE+amn#(j#0SzFKvgZFMCA0woI2`nsZglR7+p1`RJjiQGv}UgaMKi)vQTZ1C@2`fWN;p,65^+woTof^_+V+TcglSpyYUL,XO9}k8|`f7#jbnxRyZrOTiJT;i!?x|+VMDDU`XPHNR(VngUZy^0kRh;UerUp1A^aO#`vg#1BN7W06PakhpO%c0!BC-/YCi/+yiYi:/fPGdb.k4bXGNKsyUl-C5KBh6hM`w*va8x+94Q45IMGO:0uD1.Q/8nx.,AnD[SH}cVLM_EGr!:/3AFCXgO2Z(=AT^RVI%X^gqxuXvhCHEKVVIBR#x3JaA^#gv.NNDm8Q@3=zrhM(8GfdV6CgbVo5Fw4@#kQK-KOqhbX}s-A3C^d[^7RJBG~dT+FAM)rK#C)4Vk=g*54Y,F4)pJNWxCI(BvM8gHJ:1Rp[CA:@*_?B[j?0.#WQ23qT(l.*|y!8X)Ii0=CFoL)o(ofeHgV.DsXAeh(Kj1btw+@aT9Bxuudse0n6j5-L,V%[JF:sqy#Zfh!dRFm~-[h(j2.::5,},-ngAQ4n/1`4@up`#@/P|PD8:0oCJuC3M^HE|%#zW7Sep`fMWXQB(lpkv1%N=#pa)7BD0zqX=[;O^3b?1(|9bOM[,mth:2PYl0W+qN3v#AQf5J*vCFNjgT7+(v_?v2kPj4AR8*wkM|heovFN!|)LRy5J:iSXd|FFBi6;djn+Ic[UfN!LN8Sw|8i?t#bGHhSh}Y21^gb0,Awt%hp0brvqD45qDA%A2n^,PNXcA^6%6I5PlE5g%:RfG#vD8Hl*)cbYrN8,EXHL;rx:%c^m@;(1ei^QX9+(76~xrsk+NWdlgVtTVDPSWFqGi@AoWprVR+YnX58BYu}lh|Fix`u|sGK(PIwZ3rgO_#26o+HeB!.AoW5xvMutaJ*Wt/-wP)MK!9bXo!HC|KDkj/R~4.F%VE:od^m;eeh^LkqZz|loTQ~rpN;jN@FRcAe|p.igHNgxRhg9myV4=v5Z1)Bl@~8Lxcsoa|%g+PdLyKJ!yczanV66yyrG*InF[9!0Ac?mx.`|l~6#b18cJbtdnl8Ig:=0RE1Y:L5Ku)x;ufdu09iyk+q.m1PEog--t#:DgvlwPn!.fD^cPY4VW.BLE!.zCYC60!uGjHKQnNB?^X;OPVWT`k+uvGU^tu.Zp;+0F~_fO1CmJ}79FIb:O`}N5t)HOTMyTYh9ldsM3yRZR[dp[/1L_oIFlBLzeLk1!VsZ?Z%3GIFfeRuxh/:2@36q*2do3b=J-9v-ZFOK7`ZWJgMq=?GdxZ#6152o+DOCPoUG~L%VCdQer6#kWKcvLX|Y;yjc(.4*M_:D@cEp/Xio=+ioi?eD7`EH2ScRL(Ja;?8~eH*13iY[V-i3P27-XoR1pE7NQH:1.K:([hy}})zOr+q-MD.=!?f[/In0pOlWw}.%kw.XQbTa;IB:|=[PC-Fw?^dW3xI5MHB,B4,ARzzu*Qc2.m#%:EJ6QbiA_O)Y9WXwf=UBHOvx|_f:R[,Lj)2w7)(jE4v#Layx62uv#FcoKz^Q;)7Rgv+7nXrl.AkX%POUMY^U}5%O*PSjcBpr[+Ll:U}H%FYzMv/bC[lU`sei6335PbROo1P=SSLXLzJS~#(4t06*rw)^D;HJ1Mq,Z%,(c+9#G(Xm`rk7t#VIFNC*h1AgMDFN+VL,6oN`5tSq5H1O%Z.sMQg/WQbN!hw;69/2ho~`#?6kT+BFfoF)k);09OB=TOcfS(.M=x)uq7Bbq8Ug-luv6ikHaGL;n/9%CMM(J|QJC4odVJeE3E6l,=nSjIBOL78CLZ7i;*9B!i|7)uj}RVSho2LSq}PASL4[PwKvZ1;vky1DKIN7g56OweLEBmmQ%rWMH=EMe8SAO_:hriK|wLjc~Y!.`Y/z`TIXjSZv)1uQgbBl14q/tt[nCrAdLQoCW8(,d5qIYk?twuk)rMVTFeZF0eb(f5(9Ow/TCD=.v.[hbly8PLimG[uhApsl5.sPaJcO7t1=Z*_V}8LVbAc7n#R/ejITr4pKR^XIq!T,)Qoh:8rVWI_F(S_IcdZs:CUJc7yU!kS8qK)96*!VI24_V7cnA.[+;^`8j_kSL@Gg=k2VLPs(esh=P`C`hEGLwi0#WTNnQlxdjk/po*@v6VZnff6cVClva2l,kqA[#*kCaSo~AWb(HM-PDq4AWaR_tuBq#+S.z4@?678l08|4wAO1ey55^wgEBbr80FeGIBRe--g6=O5;4!,NKjKsmc=wzBSfT#dOh6E4rg2J54Lni5=ISP@Y%gXe/;UU`7nkz_hcClfEll0c:t3T/P-5vLFuE~UMQMcC[`lgW*sc1/dYY6L8fYg(,}|K*U)p1RM?P%M`KJe,kiU|n@3BkclbY5U[oQsqGB6KQVtTu!Zv9GYbH~TJ?Lx,[-MtANKb-a*:@5fU:Yx_aJ?@sn1fy[@Gm}t@m`LFgaQ%p.a1fFe-j}w[@1*Zp/*h,vKQb,!.y;3ff+5x%gDBRC}1(~v6P`?YkK)N#o@!VkAA@)V1%JR5?MnEW:yZ1q?;@xXJ@#~yeu5aiJ;;_XhM~U7?osG4s?Q68Kr3o3=u+NP2spw5F8^,wKhF7mKC6U)7F9Gt1_3jZ*Pd_R/DHQT?3P-*%:upjB8Q?#(*S.9ca+RR_e?P7U=k6g_9svpr?:P*P9l}5Z6rhs|@j|@4-,4^#Z-(6jQBb;~=._gkL633_K7N!z9Cu6bBrYG9agaOl2;zI#vgM4wl,+3^[Y79pqA!CG_*(ymaMwjzEHIN2xgjX,CY)[D0ZoHJ6#+P3i+8aI7mn*o@IMlIu`f:WYv/=:3T_NQfF6NwpMWhClDl@EAgpJSgR@7,Ls33sa/f#3qo[Zu.wU+c/fdF/?sF)D[kk5Ed!S/Qy~Q%:rCo(z=oe(NtY63?+^Pi6BXm2S3#aWQ#nVo}AYBBEuNsWgXNLl;)LB2()aWO1aX[7~U|[_DXA*ns1Al*sI[`z4ha/?[A5gW:-+N2?de[,Ui9)#dJG-V;5|lgO?+bNu=*IGX#`ENhJq@r*MUGq/6*tCx.#9P@*VK=US+;GK7fUF=/n91r=1?xf8Smx^qHG;zqFIaZ?q_rOf0c^hR*Ppv;v9c/ZF-p^0LUBvj`G,()OGD;1qZV)I*oF2skCH!x}#-0OPQcVfuS)TGtU^C6QjFBz~iVG*rrvsnxwrh_;ftq.)=q.S.N;JsX!Q#-H2!^}i0/d,Xg:YN_9@QlrhXNqEm;SG/OV/Z..nAFW+6pqYtX`COHBX%9wFl7V5z4x[Yy|cJ-ZfM[wcXzNVM4(F0VOY@66Ltt3k)9wSK;e^=:i?T%S5=`zku7N^Kw.=a=JkA5Y}w4UIK+/dJso4ifa:h!0gyEp#^szfA-zas!PGRl2jV@sO~MiKzD4Kc`^`pd[P95UkftRBH_b75:6EtA;+}TrjzY^~XiT9KgEZ%Y=}HAD7%yl%v4|KOz35/8yw!=NR?6I.W(f}I1gXfin8cE10=-RS-x-m5z.Ut7M2QuNc)8vH)anFPtzNakjP56%Y~imsd[555?CfG+C*ds~locS~V!r%*dKax/^+ng2CXKLFV@EMwS#^w|+FS_JsX.[`T5t)5I=y7U[|u^[Y?Cu`qr:;D*I5.,s2ci8BM=NO1x2k+Z^D6t#~B8:(mTfmO9L9CU}BCc[=+;r2n3iU,R7C*kTqi!Bph[z*5qCu063[yp;r;J2Jx_HDd,Q9BKMI3Myg`)Xm/Lb7z}HT=nl87t4C1b2d4x*fVNkm=@%2kyvCR7?;z.wMMM(;0DKsMBG*et,@=EIzDk~=)LsOG(p`t6,Y?w*Uq=A#FDMSzYr(|25NR71984CmbGHw)`Fft1Jbr?Bo@czOikHPF:PvMW!c4h=A-h~?:8H.U+ug(/NVI@pB+5r5%M6-:rhWsp)dY5:n#dix,R5?~d`~0m|J(Cf@[4%Oa4g[k9.`--Ne)J`Wu!jJt?*nr_s-ZK=%@mOiYO2and;AECr;*rJ/[7UObQ0T(b0x3zf5~+EqQ7iOz+O`L+RA1,_5AqkOF}Nr!#Dy8v67DSgN9^[})`ZrCLf*14!XV^t6(X[Rxq(Y9Lxvs**hNceEf-kFd+Duh*nV9.hVBcas-Q*S!GbkpoJ:,}}DD!f80c:Z[,(Ig^|MCdgxBKr2AJA|*5`1|SYJ#v/[c1}ac63=g^^nJlwV[)Dm}x1?!Z^YhQqOmADdWWd,Yt(3z_-CuoW-(5:s^QL1bo6YEZ9oI)|Im.bC#*At)*geebinB}}w`y%xLJ.`HH[/WOs[I!r)!Hpd7K5[6IlExO7D52PCe[QjyM_jFolI!`wfJQ8_*cdrfG|*t08/78.gte-.G4!-B=v0%[UVYqF~k,UyjA3g1OR-FKpjock,mb=RiH[1Q|Fg):CcBoW)?:x#OGjfK#hray`C@lfE,sN-#JRzqCuc5)=Q75rI832QbdSBK[kB,O+Tm7c5}evdYwv}#lt%jkFc_ZrK8sdA.CB:3V@9S8X%X}j=qQ36(U%fj3JeHSx,MlQG(/:U1DuMvPJ4WWF5l[`y/((!9oNH1XQH7M5PpzoSGGg70kL?NV37~kT3[==%etHNX-neLe(-!RMA4i4FSC?%ba=iOyU8l3z/wckeLJ4L)~5dv,udAQU`A8LUn;DBTEdcw_OqD[%}%PL[L-@UB=KlqKal*U/8^6N!l}s0~)R=@9+Ad8:6=iN8jvgX!)Pq_q1wog^!f#O.+}s!jDm(4y|a5D51pS#S[AE2z01yn*eTfq8Ypnqkeuq;|_f!34:m~jNmbfi44[mK|67)+jz:Fv/q4T8r3?fMjo3C5^yaV!+csxnAIeCgSAq23#TGEGF-:Xi[F[KS5i2aQ,j[yTBc)?2ys+`qNXNGP~H3W;6d1h#I%tiFlw8#,/%ih`+|Tiou-+OvubvM(E#cOp-LZjY2Wwaj|,QQVC1T}+*a.crTy?PNkNOwXvFv%oC)dczB2-AJC4:Ya|hs6NgJNMa~#P-!53sTBqCGXfj|xe4o6qGucq5I+alVo0X70cZ%-ZM@(_0Disd5EDFifx1I*.dJ0A|9T~()cJNd/QlxD09;PAocFMb=og~)=D.|)`o0x0a|Vx5/RLP?t74UZpY6F7B%-FcyA5a;olor5-[R8vd:_!.ob[Q`;jaSG})SuxO^^~X?[W`fF+9;dYO_34j6+Ko%YVe!`mnK,;d8YfVOpM0,?xG[y.pN[q*L/f~hMWREIr8(LS+lvj*wCHhW!XogUrD/TYI7T)N-1C)G6pU?Bo5^#KxhS@g3CucBNP@!^GNu}dqSztk:}/Mk1mh^_#-?X2QR(wqpv::/rl*979wKTxnc^VY*v+V~3*//bwtnF7X#-3I%!Eob1.DcSRUWR7K4GIZG0fv8!QUqRv*de3ZIGy#@,d~mAVZJ:^ud:#PK(zbQ-YaR46xwwd.pHfrLmuzm4/iSdP|Y))I3%oVA1/NkI~elc_H)e[i20=rfQ~ctqUqpscfi:n5;0X@(d1BDSfN//J!CM_ksX;2_}Gl`I`naNNG4:dHn)bkSc._z2I/^+/VcBOaekt08+oyz~*`%n|j~y:p6(Zci(%Yp,3wosYw(NM0*dBT3|Z}(B#Vt8X9)il~WX~MKJ?RNCf~:5[-sWNYYd.F.O|QpeTTmgtkC~4wD82VmT%iltcT^0Q=/ZsXD?[`(O+sf/)#EZ0hC#lKju1?e2l}_xymLvlHaPXfQPyUqM[IMz;g:djpWEE9?Wm+w2rFd!ZBh5+V8YJrD5%2u4632gyg:Op+x8h?GMlBqYlUL-?=*je+v8Ap!d3A6,rCi_LRWAq[ZerzPdX0GK9)kbw^8iX+rL5j_mde|qD-e*9[Mx!f-Dps_@Or.epinuo*TURlt,oFGdnCFtJ!RcI0*)E6uVqWmN?I:/C;QAYgngW`R8LTAC|kBUEJS(*wOW}q5^bt2E0d7j832mgi4Q5@ZB5?~FXbsb_M,DH%6.eY~=p*+ddN/RWNkFTXS,8g;IvfH7w:N,(wokDc,Rl-?^%rS=rQ7tyw5.T9yf~e2|q%}sVkiI`sA:2FLeUp+oBO!?/5XW9d!SNl@#YfST:bKS=Uo*,KHubX+KV+EgE^u3GHJvO2Lc[f:LroDhB?bPtOxbdRaBq_(4Y,*HZ6Kb9=R1p@p#cWn/VWV5H?RaWp~Mi5)6Zv#r.+^WvsfvnbXCfy4lsGV)AUgg87ciHfz#q-WE02^,rt?jhLPoo1O6xMT9Kg7b|CW4VJInK%0itb3#Uj#2xLEnR:,3j^d0TT(b,m^LMLtlth(ZGs,z^kAp2ww5!(CUiTmS)l;vWxj/t%S2V([w0)/MGvGNNJ=um[IAg?U~,f7eM!78%~NW@a9s|*I`Dm#4ks?v+2oY[D}=NQ,0KX?oI8RayJJsX1GxFz4!W8;F1@Znq+Hv/.FcoM*uDhv%Y-=_dLar,EfGv}Uze2-r~oT7wxC_l15;RQV6:t2eR6BN:[x%j6}91d[KXk:@1=IR54,xQohXIcWYKy|@~!(;rj3[lh*WI0s+7G}Bd?tO#xF2(E@qY57oGEHUQ#8VgP,2|-z9VXW;avKMx:-w9|idPj85mKz1g(qa}4a,mDRqrZ,W[!+4slbp8tsj3jyG.jEQX|i=8FD7n6KJfFz:#|#hAB3vR-AvU+msO4#rJ*H[UI6rZA`2|*6svGO19`?t5M;^F5(OCCTW%=s-bk:3lU/GswEZ%X-`NU!2sn7P*6ow0Z3IKL3hUj^5F^)=zF)bbQ9|dA@27lZ)qX)`|xdzEy=1;brDg?6zB[W!O!P8B9ad}BNZ47Oz02lHY7xeac)J1NAS*cFf0:PU1CXi4zatQHF^WjdMqJE`R9`!@)pYapPU`B0qQVV3I:)bAJAaeOlf=}tWzm3Hrz5BWX6qoCL?(08wfCw3g-NIrQ3k?(Q:RO,}S8e/P-.Ik5GZOHlGGSjHr@AYR+z|xXrTNMIS/;3}~iAP_dQ[S1Y?hkffoI=v)oeO@Ma@l5GTW_QE~BxY#mTtXEeL(Iwq:uW|WV3?dew5H*[c5uzdkg;f|XaQ[J|!Y2eyRZ,TYEa}p323T:7N|3U04Q8S4J%5kG:IwF,9oO*(`zj0dYKvHDX=qvir=P~@H+w@%%vCl:n=(R}M##(k_Uj?1kZ_FtKEvnMr|4eL,zH|r5I:Ca%L?QNg88ao0.s4izuDdgQQ/Mepgy5C6ZH!F#1;orL,XGLe;xkHhnjv^q)0Uqf|Z4dNFqPZjkV3q5lugHN9:Am2RNzos+QYqwB*WSZC0+_m|8lc10h)o7q;?a5)G*E.55(pQEg1[M1jNC2B=.mMIa?S!Zt=nVGf=qP;6w,?fu^oX`Y^6YxzDI*QR;%e^#|#qtQt%QKH7,p3Ku%RobegR|jwO8I([:Dd0W%S%QFnw3tc2P-7CU0[8_ZZD@k1#P-6/l(8OYIaCaZQvJ1oh%kW`KJR`/;E37u`^JNLWe2on5)~vP.9Q|v1?)r3r(LU[8a;?!`;_/@kViGm-FeVnxw.#;^47FP*KrlSkD[p6AhS^p5R~?m`p?IdG;)[B`*OHdV+Z}lJanTdE9yjoFoYz[i)I},KT)%3KqrEaiI3Uy7;-K+IGu`7=I=P3T=B%ma|R}_1`[hWw`:~P?)x~9)~hH:6LDUKLT^_@jX|``DWYtq:kHz/1zS4;sz?9p#h6O)/j,+gP5888B8W=c^}vxg:nMDiTI7RYnc%+:t8Ad,a[6wnXdvCSDEFh.8)+wZC=L-wZ7ft3Q56wz!J-PPhKVe-1T[aRrBQ4G!6Z5)6n`83/-L~Hga704a6gCfT.-LiSif=o.!!qg:42mX|6BiG_nZX527iF+4}in)4:``3q(CGZC-*PF;e;v.W*S1}No7[aMhxuB.FP44kWGeFNRVbaB1sad8N+sqNPm3f#w!@z_SgAC34J-xRd+R~vG*B!BTs4X^?eMV@P8}tr,4cC)2cx;[4)7^hIHvayP`Ps!dvmE;bET#M*jINzsHomF;XsH?EhejBz_1XHom_scE+-NKHW_vR)mHJ;pXjB,.i3a/Zs*f5m~kB^*%WGwkD71Jh:`CoqiS0yQ~)}fkhq-d60nYk)VO_|6Orb0g,B|^5uL^4^fl!zx|(/b#qb/Z^0hAc)T1AiXLQjHzIG`[R/7)|KY:m8!zN?vv%0uP`=*o4cQ%r-ZDb0SVu`Qgd3D/jvT_LH;?Q8(90ud:cbbi#tUv3ae7.BAe;A6qHsLcH;7rqt(d(+;KObs*w2Ut?uu5Dv+lWn9q?+=aFJ#m8QNkvd|D[c+r3E)yW:@`.tZ2=Oe*jC_~kta2T,;myzc*qHfO:vrS@!lxJUl8UiwR4C_7*3Ucm5TB3E+Y,|k*TIWIPh8[@TkaH?))8AFOxL;lPld63KGsQsN,oR%6E!T--0#/X8daIk,Aqthz^SYFk,jG(-u=ofJ3z/_0xN^d:iu4.AwBAF-=e-=uBdr0)b_:8Ng#p#ip,NiZ);r(-Ce-5X=./+-76/`,4Bk-RI7,G9Z5sH8jH0p;.6h`R.NF4:(xki?!KAsPI:s0kZQSFUx!DA5^0^X91p/;y`jELvbzxgALRCSbEjlro0yO#;P4`K8=:3YRzJQtvicC4SK_Hsnxqd5h7u8nXV.A[2Wb#uwOo-Nt;t|0y63(s%EdiTqCkXT~47(;B)-an2}EsjsSnDCVjw)KwRg)d~`,Q,}Q9b2aDyp/+_w}bI/.A~Dv^:y?4=kJ%ha_`7`0nVvha!@q8/Abkm2Yt|5`~UTKC}V?bb#zJDsgrm`VP[+#ww-dXI(iJA#c?M#sp4/Gs~j-?kRP=_|BJaIoG3^X5hg(Z
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: tf-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: tf-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: tf-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: tf-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: tf-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: tf-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: tf-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: tf-job
    tasks:
      tf-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-tf-job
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
          name: tf-job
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
