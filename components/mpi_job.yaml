# PIPELINE DEFINITION
# Name: mpi-job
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
  comp-mpi-job:
    executorLabel: exec-mpi-job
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
    exec-mpi-job:
      container:
        args:
        - '{{$}}'
        - MPIJob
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
        - 'LRx4!F+o`-Q(4sjQYZnuj9-9oFn|C5|NsC0|NsC0|6xu3yTAYd00000000LI?%Acj)vlduD|chI[~gxN+jQ-yQf(EMQB:lbvpV~|0rV96SOcS0+^BtObAU+pFhf[QAebNly[=.ZNzOnx,ZmIZ9+;3R?SLo%0HLO+7zKnewFQ9N0mvTkJk=h:hZNm70CWHn001ZhK+pj|P^3#^KmbqxP!/~L*?:O`0_pE:;9@8eP#l6rfB*mu8qq)i0f*LARJzuvqF%XH-O6gV)XAz9([nq!+moeAg#n_P2(dJv1yBGQkOq.y0000FeZ)wQl_C_2arV6rU1pVb6?47Ldh=bCIlJ9`_ci749!K1gyX~Iq*SFort4-HFo6oVwzW2|b`*U|b`S*Oc*:RymTca/~?[gh_dsy^c_ub[@y5qgOt=Cqa4!(_[U4iHV?Nk~8wgHm0ohi|-l*)vUyX/srJ-2sqvNJL_T}}|XcP)k4ueR(DOMvfpuSnXP/Z=v6?X[TEZrtANNR,CUNJdYwfOy46x@N^b?!l)(C.SBAzyP|pKy@p;QoF=e9_!dpp.=W4=PSG(dtMi:oby@W^efwTZuUA3;be8!puh[:L_)(iEURBvz1OboZ~y~zQOXA,oxA8ei^7.5-Zx(CFJF6I+v:m}yKVzF5IC;m=rnh?8%4X_#+l)pXWZ`C0Qo@ap/P58d)~,4C[kU=4(1vi,z@f.#HCA3vlVv2;AeJ[f~s)WbKLMX=c:EQj:E3*C.|wC-QM0^ZM?PIM^w0/QZ}~x-*?%kN)#P;um[-7+o-(c`.w0,*gAH*oIBcFSlCSLJMWl,Z*q)n+yww=Hqh^+/rdb(^UEmdQs~~^x=(sedF8jU-36*xwp!M:t*ZOp_r5#Ao?guL3O=.5uXgt-AOHrM5C.SQngKEaG}Ay#CWeH;0Ge,OnLyJJL?H[FMu1fI6I0Ms@lVrJ1s:c+c!~O^fHXAFVJYa5A|X#uXb5Dd=}gLL;U;AUk5fa`XlbT^02%@mh(ZVwcz|UpeyRGW`bjkZRUVnCJx#Pp=[tZZ88)Gi078:05YaMephGF@X_2K*%~0Ag2BQY1rX,q-Qz52DqzN?:1Ox#Z36l^A1obp!Ptti4N2;HrQ8uIXCe*@uo.#/F.wJ%tJmUceP@yVFFe?a:Z|+z6`~A)XzwfJr,cQiF^g9?7fno[!O=ta=.vGA?K_|JM-|;c/zDoAc:CNs(pKvk%?idDUXXiu(Xh?#hLK[P9Dk2)DhMH!jsEL9oWQvL?rm3NziDGCNBBqF7k|LC#l4zu,p(ZM(nuaK:BB`R5Vkn@1rV43*f:~00s+MAeprj/-2#5,Nf+m(Cni3`^f|7!ep`@Uy0%oX!N+M.ciYTHYA}T7Xkf5rff@W,0B8q5:DkP*RN(qpPsj8+XW-1z[q,(zoqN0Y9395[yiKZrknt~}NX.Dj4ngXbT0tjd-Xo89mm[MdWlA0KXiYOuil9raDX.4m6f`FMQh@pt8N~LI^s+a:hh@_?[k|vgdl9.3kYN([Am`X_@hzX*kXd:RyhzW|Sm?lc1C8/yOB#0`S0-7p[stPKqDw=8:3StTvXoi`nCTJuIk|HLSCWN9T3P6aUh[D7sp.l8bDhX+/7?LO=f|i:TiKd!GiJ_.ZsY)mkA/QumnjmBXsG(?zlA20VDhjG8nkrbT3J79?NTP};D1suUqN1t*BBCWA0cjARp(#L+i3%2gp(aWYpdbl?iAp7;sft2os-U7,VWO%Dnu#bVYKjRe2qC5_A(EDgm}#hnMq#3vfufR#iYX|dm|=oqn5qhinuwwzA}A:.h,),XifM=@mY9fvstPI~iXb9cCWvUMf)XIAB,^5;DJm!eDk5p1A_^#yqN,~bsi=yOsER2Xs)~vV3YnIqim9qdl!7X%8X}pPnu0=*po%7%Vj^my2%1_VVk#:#C~2sQW}u3gsfnnWnF*pQDWXcGDFUR5f|95vDjK9BLV}r;2qB:QC}:I/7G)rbrJ*JQB/t[hiW#J#h@z63Sc;k;fvQMlW-5Z1qG*7sXqsw*NveoSCYqp_qM4wesj3L1rl^Q1NP?oOh,#x9s!)iUq6([)h?t:LpqQ9~YJ!qjDJi02siq:#V5%Adsc0xl2#AJcCK`/Uh,1RznUR_r3WAb`N=BMWstO`#m?)B[N|vGuVVR_cs;G*Hs3@X.nhFM.VkxGesDhHJqGchVAgCpnDJdcrfTW:RRv;Qykf?x!nhHRODo7|.XlMeO1SF=ECK-j2BpR3sqN:u/nkficMw%vxU?7+ol4z0`D5jc-prtA*Y6@C_W*~^Ef+(h.Ac84qDwvukB8r+Srjja|kfLCKiDamWYKn-cB/4W.nxKj(q@tQ8DS}v:rHGoUnJJ=*f~lf_qMBkLn1Ui;S_zVXD43!dnJI:[K_yx#NuXu|AP9m8rfOKJCMpROD58WvPR1xW-:OAWzvn/M@reD[hgs2A9K?7)VJ/81W;(S6H2;~7L`NyW+vTkunB.p!O[NANObn:[@q;;7jR*7DY|IFTlHG`9Ma`8|(o|OG8YTjirW!Pef~u_G(*;mpTR87n*IQE85R7n8Tw5z/8,~iWtD7LD5M4,[QQjOSzxTj0;(3HUcZnfvr1hXuDc:l+SSf=_rY)rvQ~18L3}T46U|K4PkK)lSKT1NU7E.b%sQAHIA@`ZPKD;2};EPCoA,)7G:7Sb)s9yI6ZBUA#.?,q[oT.Y4b=s66NhTPevPx+-OG.=pt3@tDL?axCxIB_b=Ei2(QbrhwPn-@#6[ln^b*YI:k~7;Fb!K*1K8HWzt2itNw1_2:%i,*^d[1sZ*|mM2b_[g8j3uQhGv~-l_G)nDpmTY;_@9=fdJv|_a4-?SuB*:2^_Io-7Tq5A:Z:P.ca}#Jk^0)[k)7u,xGI;_DON`Yx|1M_nKA+@4q?mP/OAtNIFkkwAg/)ttqo)D+lz~s?1P6[32WNX5tDYOG@yU|(Kr9DH.U,dbxt}|H}-Z`Z7xVhB6bmp.C0Y0S^83MgKlv)kP#Y:.LtV2J9~@2zJ6.VeD.JLGxewbj-NZ1fg/Wv5YLbHFNvJ#z+gQD7(PgLBDhDepFR`ExBH/Dk=X@km_Y`)^lUuYS,c5I[XX%vE03y!E*XT|rBn7gC8mfeh~..k@=aOCD2Vgs70/RN8TVl2LJrn[FLllwpd@Ueq7)F%%w3=oKCKc-2MS0cPjB/0;Bnz,a;8tDvEq8ZLGA0qKFE0cUa?J(Y(HC+K;irrhy1Mgo}Q+(gF=1kX(0rVeuN1K=;co`As)xYA;;dWW8TBdZ9KT@=sv6e)iI+=qUDCE:j/S*2C6NQNErc3mO}?:!j*yR5EL_BHwDA*GnNn96)1v;/nlLpN2iUDwkxYnD5Tvf:k0WgcD,Mx;iF39bdXsU[sNFs/G)u5gQ`QhF.M+Nbd[Fimda)tVcv![+r9%|o@qSsQT8RlToitF2m(OTQOA=W,y8C/mOt9WwW;%dB`Q3Z_U+[zhmIA0Q#HVgga_iv8evJcD)5Xj;j#1KUo4dv:@Hvs/@(cqGC.~g#F;!:BdF,eWaByanfRRUk[W:UxQGx(u!)OM`LjJpWK4;ia?%Pde!J/1ITRU,!^RTwnhR33Qt!W~o_2m%dJ|tPRBAPFpU!5c4WI)e=p[N)`=K%^fKoh4V?|9(O+fe:)XY?m885MCvCpo[2QfwiF%t(O5/x#c[g.13zho*/53|K^qJ7%nW}5RO0RjFiw2icoLr8u^BOfFtr38jfCv9L+TM9z%y?8C0wKVtUUF2j%bMxmnLSMtgj/JGQkU:g[=`E1F)GLv#4j8%)?5;jlX:qsdW@yi@w@xfE5*i`hz.e_`T%=1tG~0lT3?hgePXUkhy7kiI-H.e|;(hWsA@YuW[5@meU*9h9C`WVTSuj!*L!U=|Z0C-6%BEs,!H#I77O.x~1K,M_AxIN8W@1VwS2?5a#cic|Jzt~0#=3QdC~lGN^Sf3!nyrz;3OksLB*%#xl*2vuRovjc[lOt[K}x5)NZ_,2[fN*Fm0IR:S9JGtPHs.MC+Z=Xu6.gBg-_47H7ICwtF=5^YBURbE)=3cIw+!uNz0qn![uT1?,(0|1ry;ZDsViVP+UPbn9KYs:1FGD:3kcbDAi.y3PJKF:IUTRc9|FWQ#yr78L1)4[1t/ZSI*XXC}yo7SZR_^wR?7ltprW1YqX1t@Z[z4DFk~7ySngyHr?)@k97RcjllFY`;_#)%wv_)pfgLUx}#Wvt5Reg#Ps04_/%gGcbo/|sBCld,l/2dh,tSdNs:EMQwZ9M(/~x0GJ=yq!ASgnEeY*e1P:q}mH59iFfA(F^(C2zV8qiFrh8=DYE2p~KK3/I6NZumO.qUyf%5*ByoVd-#VWqY|4tT/f^7b~k?@_FAR_(TOoBnR17.7=qIRO58B*Dj1EK`6+1U/dDSS`!ex[(jFk#Go2jRt}*[f1MxaHSew,t/a!^L?S!Rw@nvTFnr:/@zSzpa):`ta6!/9_o-,P^dZU6n|y#!eOmK`Pp`COSgm@KZ+/N;3T%jj1;zhWRl^Mv19Gw/OvHYXaP,%;s@-f7f4cOQa,~gL0}VMX_=k*}4CZwk`-3)vIVjH59tga7cuer_-/SmaPm_XxFWWH+C9_U(OD|sf!blBufZI=v+EKuG~Er3!*WFxP#U5JF%sG^S*hJhIjVy6H7;eCn`eOl)Yzleaz.G,p~%!*tG9ARo|7X@cpeSMX.AkVXHmeKSrm+4^.UT*T0`s(%88E7N_TbC(?g):ve.,EhyU.)oy1ly12%9yys_V_QDaY.J)0.#Hj?-E^8w#kP6pPlNaK6%~QYsYLf(RC^r#bL[U7%m}C+MxhRHw/!!+N,pPkErqFFyq7p.Tm:XVUEKk8lnGa9*/p4vTb^Qbi?0}ZGWQM(Oiiv_6:@K_pix`;@:S0Kao-H,5hU?m|06A!3qCYx9ji0pNg,/V@hwCHOc`uU,z_Lj4Dt,|2M@d6X@I;QMCw|m3T22Dt0%A5}^Ofs~pQr5APSWj/FrV7~G(Qtw5ToGgvB!htVjgh0R:(@^Nb#%1;w@,;wZh7hVM4~3uYnhxN^FmT:c(.W!uyyP+U!hzK1w/rf:+WU)R*L/^:Dd?H1/~Eg!UEQ[%I0A4tMluxG1jCEFAyZs}#0?Or%jHldShw..o`O6~=It7y8wOvL;cM-A~d@Ha.IKJ#==,!wB%1f/-+%!M!uj*ub~YMPXIq)W,XjE8f_8CeW,[d_%!;xh|E?|4PRcCq.OHNA),[ZWLF#f*ST5e(8PZ*E3+_NvZmbMVu)M5l2[my^KxHmv6KWbz4td[?RBbRkx/TzKnE98njPd5%3lV)aG_Cu6TAyUt;ayS3B23X3*!xkAi0qd1J%Cgq:3)d=@b6kh6_`,81o0#L=D;ka+elK|uHI#vLY9`Bs-2@@~_lYxc(ZuCP+!=KuBA:LXxXemH;c9vDMv5JHedRSNemi9^hcAo;Hj3J8lR=c.Ab4XqXkmpmAe5_})eQ~k%!v++T*g!ouoIcgLlI0O=)#~)h6K7S/JVt[*9Bgg-8Kde%U[p*D6x|u+r5OOH6YsnF_9XB?z5O_N3E}`+exzm:*P37kXHQTi2/N1NZAlh3wr9.wFvk@3yVb=AbrzIc,,SPvgZ/68,*6-*P:;SQk,2_MM[6=8kK(coHqaz;7ramC`j8K8=+lSUhE3:op|G!^u3o-8Qym0Y9FVBf@q6,ylMI#frfkKJ7cQ9Y}#HgS73EYn*Qor!eC/)#@aZHsN_vOFt=:/qtE2b2BW(5?l/sY[VQxpMg1u#H|)N_gTROOjyTh7LJKQ39`WlEY1dckulo#lY/s~83us4WGD3[Pm62M3|F.k%P4o}p8L!C?p2hlS^m^+wY90kAdGM:H`v*u!C2BVEyu(RURqCznhI2CBIelVsiSm#-df?wYBr0!!VZkv4.*oOO8fNeR2Nj2=c_Roh:*a@t%Iy*6lP-;+GSP@XWHhrRTnb5p1Zo=9d92jY`Wg_!13)WA7sm?E5zd`jWHi^w.Lf}/NTgD`U9HO0L;(Z,#YDzvB[ye7^K,5(A!M,Cr^w%#0?l5u!pWhl+^Yp.5-c4XID4t5f#!O~2N:)y}WCPt)j/PADuRTbsybzD+qP91RkZ5J,tZ|*0a_Ey`Tu+,^fOeYmE:^@3tVnn2qiOY(ePPfM,/2M:)k(hV6r(%[tQmDs3)@H~@mS/=;YR9tfoSK?JosfQ,B6dI0Ok5:gazdfSQAsx`3t@8iu2)kTZum8WZC-[OSA6FaQW^`QkZDMOq[3yOVU.tPrzat7CeC!)w9aO5ZIFa#InB*EuH#9~:[LX2d2Vdx`1S7zyYr_2Q-b)xUzgG36V:l@%=6As^E+U5+Gi_*Ie?}prU-Q|Ib=;wjgA4y,HkVncXLVf+q;BLSJjj`ekX3[4)wY1C@WQyS(~zvBIIXH(R0024WQ-`z(+7pK/ZV:%dq_eFf`*iwN,m8cVjlgj6H96OU3!VKKsN8BNrgW!DRB}r(CZBK=S~ojtU2oVB~V:zdNrCfRYg`Bo12wO8iLu|Hr?tZf}[u4044^:Prcma|[X`Ic1E(HzJF8Q#rFW=Lx4Yn/wwQ%`kxoWFy|r[;(GL#q0dk,zW7CQ@(`)nYr=LdK,N,ilV4YV)ZcQ2![kG[cXE5wyn18sS1W21nc!br00EnL%XxqC/`jS=5(,^PNX8Fs#e1z!n91P8+ce7AE;3)c0(u1jmc0oz.A62b6X=0y~P+q0VJ3^X~i~aN}BD=NF:3OMTCOJF~EbSxlF|*rGeW:red}^M?7f8M.d%lBqpRRhSA3xcRMJx,Gdwx8P0fVaB~GLVJ6#I65*L:6`3c.@,cy0V/)Q,81~G[oRd.UYXb?Tt*5h_8o9WNpV#lsZJADV1iWC#N6Ts~6y/XW0IQTCG7A_:2_ke..@437-#bF`WKU9NvS4z!95/%.IwcbRJB7?K4fZN2QectcrrAbCAJH|/Qxtj/ZS@V(_xbvN_YpMENFb:8,|JCBA(i_f%r=lU1:jibj#CK6CKFSP(@DGM6q_aCua,z(_09ll)yBMNA|r@7o[*?o%Cas9n3rgFQzR(dF(hAq=Z|A:JH7GIh8xU6Ap^W:pBc(`/8bueQty=6:1a55I0lA;2Tq:%`pA=r2_iGwFV#?Vg1IVAtnI+Cnr0YaiWul[?E4@icd.|*izm[}7n3ZYNGT!}h*cy_cS=tZH1O*9|F^Q=lx_9=-mX2roW2v=pndKy)nUchesfXbjH3Ac3_l2Udna_MjTRdm3+owVFZot88Fen/#((m/mJz.j/OgM5u)VJNtAri6Vfo?|M6|i93jTD1@Z~Kq%NuaMxTEaqfbH}:MAkwR:eL^:QM+b0jhE+h31@1)R=h,AH-(dFa=FQ8)b*LdEjG4tVj3Iw;`dc,b;7awq2IR_t-f~5zYHb4b%!ZL8EFiq`7RnQCr!IoZ_qlMdBAE^bycC[8)L#u`_@K#OG,ILKc7t_vWFXtJ9u@8/q*[7y!sDiXMR7Ow`osWauhf[#u}al(Hr2V3N9K5mK6u![Xu!(u/_G_9QUTs`GW+-HW:/03QZ@?ra9o*T-wmeau,?.y2HQF6uGQtLWVYD4}1WLARzauhX/0+Lj*WggZnKIMadc.Hi0:AqC@I:WUo1*T7W.I1}PZ9(:NE^^@Nlkm|a4H,[/Ow|Keq~(19O1!G_bg_8?)-c*DI??J/9,9C#jI:DC%ZR~.7j.B+Lz.Kl/MyMY2?sX**T_##*}%8peVOkBk:qWrKs0wZD~2p}4~BAZmGbg,5FxS1oO1.iVO8r1q/zU3I~2fKCP;mFKGBf@Cv=6kxlz#zy.sMC%U5qN,K_/|6bhKJi|db?Y+A5?=JvjzNGR`ptRNNx9-V.Y6pyWMxB;hp,AFI|R3,s*RHJE/bfts}4PRDrsGX4So5HM=;9S~+AFNVac;W1MzjNXo3oxca3JYp1tc_16v9i)XOS^VZudshVRSnwLWZ@4EKC_.psm9K.`3tA=kQ(}bUWSKx50D7,6p-C-XJ5F,`y_+%XoL:Knh_hHd6IS[H-SRDPWRxv~K.5y*8m(Sn)xWN[MItU^Olp//kL^eW;b%U|y#~U[^F,H#!IKN^O+LaKIL:9^,k*-aT,96LmOHA@M;gi#fazIC-#.-=sB1j5`6T-Ck1.*~Bs[CoX!J9|+`o#}=49+y:216qf`|c4Uevx`ZM_7VPrasacHp)4p;#0tDN?D+:!UsPqxisK[P^S-rDcPzlxti1J@sloAyf=udb-#ev-8A_ih~fqVXa7+Hh7s7q7^rkB0l;}UX1O?=1HWm!peL`bXyI;:l0M1_^g:WLp~kC5aN+bOrw8=ZhM6()`Ap}Ek0!O8s0yo*iKXubQ0ipMf~G_,hH%H`%PB(McmmhrsBcjXe?8QZhHJI76j8i;56cRAezuZ0/L3WVP[yro74E*aI72Tdid*!B_U(z9/HmwNyaAO-9uvxH@.}^oqgY)yGrL3h`/H(Be,c+_SiPQ},}cgxXZij3bN7xVxJ^}eGOpIgV#BxFG4k4@%3J4nBKN#r+@SQyVJR?P7kjA:t22V~(|mCBku~!6uujwkKtbm;l0gIls0.?fCDlwG2``__Hq,Zubg3@3(uQbcFbDy^BBcDT|14}gp:2jPmP3/T4C2Ydd/C3ZGst5Zp_y5%Sq(uk*cmFrsaJd*_bVBr@zZ^Dpvl1rE+BCeWM;CV%S}PNu+yl}8*3m@HQI?:@xWlw1(OL!`O#ZuBXs}*5eOG_nl!AJN^E3KpDrB8ATa7yGMcf1nM6CXf(nVic:o=Fa+~cA/EIH-Aes~%cDfQg-8y(Y4j8Nj1NRWTX,umF+a,.gp(s!86Y.IEDBt(f@:@xL(S.^txYc(#m`#S(eg?C_xsl}P.#Et;-18k#;pj0k5;FGdxwx8nFWYY9b_b7d4,2_:?_1}-Izz!0QSZ5-@9)r|STbkt?6.cDl,H;zJ1U)f%;gJzv(jXFa*?wmP[l-G|DmOXVAEag9c:XYqZXbFBbFiVcC4ke8eO|PxLqcFWx!7Uu:q(.+EWC:Wf:IJC/vRfFstp3Zxw}hQ_xxvA)zZlXAo^Qo(ek8z2D-ou(k(2dB@:Al;%;WobPcnAx7|U`~Hn%JQou?#WGpXeU(e8U4Vp~%jeZWXGhNkkPx9ZQ7!NhFB1:[V22a87_bs!ndt.236;-+ysD,eWz(p}Vo)n+DK4TA5XvzG3lQcp@!E.:OgL~[g`~g[Hr9q1aMG)HrEkA%S3#XuCya8#31=rvrx6jx=?X:[Wx|,*p4Gn!F-WB#15I^YLEjMOg%qTrd:4k4wh?+#.!QzD!H.TEgi=JAfE:8G@xRv.qW#iAYkEDCdBr2ATytHKlyZIEO8b`~3yu}(H|0ix@i}p%FhDOP:}x5?JO8^#jMvGaYF_%NYkJiq8#H-![6~aF%Lod-L.oOinl=yu%(?bahuL+C?Xa#jUg%b[E.zJR!C@G}ra=gz2,6y)Ng^^47X)P`R`wQ%tWXvLjVs!2`|h96V`~!=`f})~;WGpAoF4OJ9xt7!-^S}[vYVgHK.%Lr=6ZA26Vu/:J`Xu/X?9t)M(J~!ObvDuhNkYo(K2c}?F3rIt|`Ft*E!5z4wo|,7g)f@/,bh*ys:a[75p@h76SyvelDkBR0fnlC=%a*3m:arXy=Zu!FYP[Y}Y+|JUVMQ=v5W|TizB3tQ3ExUjzAh.e|UfxEpqMXtl`[5Y[W:oY38/g3iG)gEkvqs[|Ix=QC~^WD|}9fVWfIA7-8;#F%ehW(L!jTs|IVwx54;pK1R1u6`V7L+:-:C~`DADLs-W1ww`tj@g=(2fpXOYV!pYP`/pfs~yxK!tFKs|9d~,#:^Uq[yq``sGxU:bujor5IpL^5Qy,z4k;b)T~`70!*k0TmdqHEkpzSYW[_dk3ozv;HU,VkktPl:2;!QNatvlMYb-6eW);kY34|uQMha6w24o}x9D)kN,LNFg_;[mJ9-%:jx0I,J_igeS)X8H[4_q)fzrP(Ik6X1}`o[l,h)4v2MU)arK(Cv!9s*#`*G^1DEjd+YrD3Y~9r(kVq*ka}i54RrD3!I(TxOpw^`1./8s@_.ppJ03#o.aYVF(IMfcOz;4CxBVjorpV*Y@ck)Gi`KAeTZC?r~!1FCb=4IKlfMslSEdq=/-`Z-TJ)RrlL.TjyK8mEFeWg-iov_J4#%XHLx.d7NIZIv)U9E8e=z92i,A9^VTB(@)b31%xZB_e?^L1U(o2,yZhTt8?jIV9SqxmrU*Pmkkt55g(|0IfsVf+*=;Vce-GD6kgE0M#.B+FZ}*X?EI-LH+5b;9o?9u)mdoyX1:N9Gp-CrwQj5h_7VsqjnZZ2*:h!N@18AXq~,3yuTM)Pp5#R8YkIv}cr#K.Xvj?aVfvgbXlU~FGP=T[l|BCY1r?D4[I7_jR+_vdOoPf^A_7/uacZz(fGG-;2.7_gL1Io8lyQ^4eG0|eG_?diIO6%ebHRdcQalz%^!EMYM/JQm4k0DT4y6tD6Qz864NYWW1aTDA8o1*%IVNP_=-pd(qg7or/CbL*x;i1w;h`aCDg3frIzt_3v(BTa@IcpLw;DE/mipPKxS`qWpI#-vmd2@S#xVDNYHErg5:[+t,mC7%ba/1NxL8i~xsh6~vr=quWQGyU-_x,dPZWUdBjLE`no-@)r)8@h6f`H98`}(_f52eq[c:/gR4N9=et5xvfLntR6+.l6oAnT}i8|0#:9P@sM1}QR7:iuN%Y@xCT`Ih`h%OxUCjN?idhmw~h%yeAB/JQUpgN:j[5}hvj,1X19z(~jh4kB0@.u[`#MrnER*IG_q0Lo*K)tB:g80pSzjN~I/:=+h1QJ4B0|)[wK#8@T90C3FaN2[9LqOqXwTh(%a%rT[!hqWX#7dIPA_rM8Cd^13/ju!K2OZC?Et}gsF3-R--5R}Vowe^dii,QbQSq)%x4yYM(cePN2GQ*!y!SorUY}MgTj5N`b.l([+qVLH(i:G;AP2fsM0KZRAg?aPdxOvC!Nh*e4EOVYQuVR[diAL#f!y~eXoQ6)UM=~0UX9)CIzH^_QKeB0L(*xv/x!Ky:Ba6^_Eh+5(e;-j3Pg7^zuf!,Cl5P`p#~0|D98w4!U-V91`L7Z:b%#SF,C11KGrI`u7(W.C6z^U@GR;E@-O1sux4AUT:R``ug}kFZX-P8v(*F2u@rS#?A6^K_LYDjsmEHu!M,_irpxVLgaqCKt(MUM_oNywJ3leQX8+taREkp3*w-v0jt@8pH~UJg^o~:;QY}@UYN:}g_CMi%SCkC=J.-.RmVRD)wM+cG_mk@9lgDfFzcx8NZE5zQ=*:tJafvsxqa8b`l6;P9BNIuN4O:_[YTzO;u)VLU1iJ*JBE%fcB59Lm?`Z.5Yn0V:L~6qFD0PC21x!RX^dGQ1j?0tv.}a!Z*N=~r.Qqlt.Ss}zLhyJOrPVv/zau|a(pbSo4OkIoQayA~+JACK/4?3)E^+gD@[qD[x:UiC9x[6Ol)N^;ut:M3`ipT@B;V3hdzxz3MpSxzMz}r`UxZro()Nr#)=yJ:wcDKGiv08#7#oIKFs19.SP[zdVA7q}aFUS_q[Ye5#o}v~eV_R-%uRShtToK?89qBH@zAcgS4E?5%BsWV`M1-O)b[Y?9d*C5H}!mB.qKW!90t6IyOQvFGUu:h9[2#=wm;nZhtc-[vs4a2`hk~rO%M9kPEpjLv9Swf7!hQ_bCdlybB=r_a6qeI6~.mbnDqayl`r5!F!JF[0|pKa%z=CZxym39^8Y7(fJ}l=5yzN5uA8~Rp|tNQLkCgev0qirOYD2v%B;9F_`,x*:``maoj)^_7EAb?-D^|+8tkO6m!,ftq74sB1c:Y:OKjeICn4oFG1}3M1w7eF.MYVbx.::U25DG}a?#[oO2cN.^Ser8Xkhn!SHMQ`0jZSN/bSo4|L|^:2joKXgB=fEy!6a|yuLzkugB:/-n(SOn!S,61?7Ug+p`Hmj1JY56.fWRn74P)9s8?~W|!Cv:y2jd^eR1jKU+/,?0XD}?^Wz(c`x06*)@E/PiWiqNoBE9Ie#9nZ2cT-.V=O%?Y?^OX-Mo=BH.j[?bI/b7oWMQr9;gsTlST^t37gtZWn`05cigV?N!)OU2~[zAA*cHid.k0A,Zv0ZOX83n)Xt%v_B-qlG3BmWbfT,dE4rj^`#[D*uC267cOu!TFN1b!DZRp)a|6UP;(K!eh}WuAO_YPvbaZ*qLBgt/tE-X^_fdezcWJ[^?%;jJfrpBj3Q8}gh2`:b8nW/4,rt9vf4G,zTOLaML~|`,2=t*YOTuC^Z9oJ_^5~Lr}|#`imL1FVVj3ttJX)%LV9`2eHNBr(VKdq/@hQW,_F1e9xgQ_[n;fTCdP`1BAujO2m*#+h[)eW:/)Rwo`cwS15M!.^?lUC1:gZkD5NMa^5y-!U:SHtc+3Bo/_m`;)y,iYO@9un.rkSTbGI+6y5Wq69#}^,VtyhmASW1)Xl06R5tN5Skc-IrkhHO2./9:o--9[n/Lbk0_7wtG[4/UG4_JUu852*YmDy~=aPo?jfY0k!2LUlj3mRU#Prse:x)MTiE=J5DKb:2PhQj}*l(Dr}Lp~~|[y%h[?/Ec[`S+;PaJ?IHrob[7;`csg.KicwT9,1m)+2S*3d(zCjyqISXI[5|bU*RWpZmmV#x(s:#J(3r`6((ls^Z,?BpdhtojRp5Qe0u9lqTf|qpB%MG_#ZK(S8E5l=ZB[m:}%(c1/VN3dnLlBTb8;Vo4q9H#[zyH6bq:sW}vKoQ^W5j`[tu82Q#sa5E2mApqiwUlnwDiMWvvC.#MM2yuNFfW,|}aP_+Nc1^80),0zQ7GfuR4~cS;`CNOpr_1i@?VsVW:C~THV4Jal``=l:3aGx;4BbNWz)lzuE?cSf-+Y9K7/7B=AA[wKWPq`lwh/[eS!/K2r?z%,hzIO2EFMuc%t#3(xjUKr.;r[2AfMx|@;8dRdTJYlv)VFD|BSV|w!5qRWG,euI`w+|ct[tC/~wLgOVzyO-AXuC:zyUt7.x+)G,k@)s)pGJlt[rNZ=Wq+@9FQ))B2Ot2[TTW;y`cG4S^/FKXGt4IW0eMW(E!ybB^W[A9qD16sh}EEP(:Z)A+C#@u`r#hj9R5;(~:z9FF(Ub7wdw-A^UZKP=x`s;MsHtW(-}V*lyxTl)JxJeB+;.T^t?(J1SswtpP=*7nD[.Kw(+e^EJ%uO6.i%se;TAnW,K2nT2dFGaG/8+Pd2.Eu8mypQn8VJ_r;UKCN::h%t,GBD(#W4RJUaE1|r29X~zx83afe=q0wZ^rr@,l2Bv^1%jL[gh-yH+Ch3j5!Na`_@nJ7CRA|P)#4x[I%O#V4nZo)WvJo!=_/-eM1u,ii|ya;PkW@Y4)gG@RRyHRkTpL`%}@q:Ak:31z%#y=nvNDtqtM!RxOh4WbzCE4p1VVWf+a%k03?RY8l;LQ|[TAAX5fouJszxNAVdu02d#4:l[;tDR9KS7xMQ,=p^Frg@;sa%r:REEe0n-PV,jMda?539bbY-wD!9|=wd@8ykiI#:n,4E2}qL`QpAEHSOz1(jM`OCABXC7ko[=lQ|Ld6eM3L4pV.suL}/Z%^Ot,,+XL,^Z+7#MW=LnAQ@V4zb1L~OE:qQC%~4I(PD7W=XmI)R0/.n2SdwH1D[ABMlV?!e*m.^kvo@RO4ssmKd(K_SwzbVk3B(fQHG6Ub(_CCfnMl~Ii-?+%4l`^.yTJ[(`gWp6YYLL/rx[}uTtB:Bi3vGKvMY0xAR9a6?:0=3!F+uQ;A(5RvD`W2aWA~.bZ1aL/mht!Oo9M*d^l^z+1UIHc[y:+I^o[V=/NsqPO|,?CO9,8u70%m2:-,yA,MVz(o:nZjGyf_z^/bFeUBKY+otsCn:ZKa,*T/fe/;zb/0cvN1~7!,q6mAy,nJd1YEa;k50ZkA*X`=8Q5)qkr3f9Ny?3m?Gu~y0Ndgv;%LhPQB^jt4(N#eys_`P/t~eVoO4mh:3[0Ki:^ww`;|6O^n|G%Eu57.Bf/nBDd6KF+*Q8J.Sq|[9P|qL;B)F3y8}GqT;=[QG?TFhbNyhaGl=`eOB#g;8;;sXMnmU~07?fh9MMCz4^c,(yc,8lzZR9xXi|2/I5BMiLI|_RA8fnASBeQc8auDu%@0`@4%5XTG:S5Z|5`rVl3w-AA=Z:p3*hyUFk#w#ogPOTItC==55~k%O0U8J[Wkq2SwbQeM4jgsQPoev3Z2=ge,c7=1vW(dT`M?ZRgkVr4A5TbGf:qMQ:.k;T8B*|*:Iy|FxA`guA;=e6L`|yq7kiljD8yW;6)as~42UsP6@lbCtFY`FR4,*dU7RBI1G?5QN}ZhfS.FrR+voI0_Q*ybZ|!*B77=#gr|!MC4k,q-I+awYBdBsl3LV2BH}!c8eNHgJSG/~^t?D[)`I[i8SeI2K_r-fUY[cD%,FeW_e4,!jpQ8=qdLbbWge*@MMNp!:z)|sT2qNa[D*-AZNiFyq)h%X-gKvqeuQE(EM8T+B1J.L~w)c=cr;xPrLmh(^?V`BLLD.@Dg-**!gS6Yr)}iMc-vp5sCeET7Yi7wuEWotJ1VKU(6+}SL,beZoT-.TQc@WZBur!wNo^I#Yy!E(C7)4aWh=.=^9;yJjn5KXi!O=~3o80S:H`g+k,/`^u)_FP?5mK|YcVWG5,NuLQn,K(P`M5?YJaojaiK4bDh4drYBJ6o=kHgE1-UJY3Fc?FQCBc/bHUp`5em5!3WH?MY/zB^:*d|Gn9GSAWrD@^VS%!o;oj06T3G-,[PhC!a1kldsT%LKuTz!KcZtjOTWI79;@LOR5c_!/DVj:5iX@[WnUMje,!?xzWV7xr,rUe8,0o[;CjA1w/=Qx:}PV=1Z)a~UiO`_s[usbajN1UB?k9jg;_mxsJ3tk(}UQam^xdM|R5JvFE-yLf?^yCh^9CU2zW=bg:ri6.qRYR~.@va^YxQ)9e0[eb^9%)WtU8dL9b=~g7c,1miR76w9A_%Ffskw/j9MVTvo*C)tQ7+q/)TZs4LrswQ*jLveMk)yI)3Do*ncAG=1!(4F!kKx=F:kUV3I}}Q#o.5%4J+mZH#8x^qH(@BWHW+Ig/H_G;RzH+y4@;bHLfs-Ql/MV,pR+W8U4QA/WY.Y.JmMfes8h~KhbH=z8s+:!BqW)aF,p-:/4ecZ/mKEap,yupNRkc4@+D}%usVFG6)~l6-r[=,333T/f0!95UdyYpKw3oar(NknCxz1KKbc.#PS/W`#zX^Awv#zwUBwo[i)kGj87#OGA0BK76KZ:zUyPEtOSV,B[U8b9,r`Z7455*0;GIBL2h04N)dJ9GP`CM`+sP!/X-ZCFTx!%QeGq8)}YKhl5kk4Ys#j|v;_[0tcSFIEpwFrBxf-L698hp.wK}g;HcdQ^tltw0EobsGn_.BEN0/(D;ss?PgVw_XNDk):Bb9tK=bA~^Yfk(iDLo#xlnb*cP71b/*PbfSj}jw=Rqw^7Kwmi5d?w!N-*.b^X6hJeC1Ub5KFt|ip4hF6BsO)whXwya2YVQjN(ssJX`}cw6NyJ,Y*9EDrV,t7?4Gf+KqL~fuc2HCsPa/*of*5ra5bUOMFEOFc(u/,x6}#q5%AD0Y1/l,d1~C1d^r)2fWQ9B[NM5Zu+=HbLZ_x(`R,Un3:hpla`FYtww1Kfy;NjI1Y5@([a-8y71w1jA)^*Ejpyci9C~ZM4SKVW.;l@1E(|Z@9-:4Xy2dqgM!(FvF^@Hc-;/+rkLAK?9/4,fSM)j8^;qAV(=IX1z)|c#5)n!46rt7g(W#p,Y^7sV%U7!padOOYGSoa)L@zZfxSQc._SETd}pWpVg8H09W53IWfJ/z#`~AjZHQfqt(Q.8ATKoP59?aIVkiD=Cw,e0+U|b};AB6F;xHo[Wg4oDB|`Ngm269t.e)aY2(w)[wq.|[IS(bc!+-O3(zTXWgewrgzHd9.+4o-p4|O@c/tHDD|MzkQ31-;dD6wg;oyZLYB-w=1_Pu}IFVnDj%}FLmTm(#-;V%csxY_GVWKv282%;2iSSAVcwndAsS.k;@PU0,HCjmC`7FQLTiCKcmmJ@jdB=Vbzh,1`y68:j~ujJp^?4bEkI!KA7qCP4R1L8uIN+KiKsbd~rM!/G-*V(F%Q|^7llAgWas/~:*He1C7tX|Ff`t6K^vHhFE_R`_HTcbuO6%N*:bsLwGNP#|ZZ,^A1GIap5lY^[Uj=i1#tN5GIpGnD.#PmY3L5XD;G.@%5Vudqsxl6?S?*lWUSfz.I.J)BLaV,we9RnTvJ.d|bmJ[#XEF*W*=LvcK8W`p,_,a[%*9:*Jap+V3=2l*xLo[-~RbKAsQ~bHh2j@0vdV7`abRPFn?QGtxE)DCG.Qo+z9)WnL(9nm%IeWcqFOSDem_u/Ea.E[OqLCZd+SI2VEhy/q13!#+-x:02AC[uF.o5O_W+FU,c(4w8xw7TGuX1pVVAA?MUqixk8guH0Uyc9Y56gXJmB+;Yo!q;3^85V#9kSoU(a:=!qwyP?o4IgA4;Y8(7:d_GB8)Ki?O|/H:Rt7o`?cp[Dm?uhZ|cB#o@e|s/PE=Hv:1}Nf#s|xvKuM8ZCB9[!dy7q2~WJ~t+DJikBM/,PF,R7HA^x=;G}1rId7Hykr)a-5l^n~MPs1Sh}Qc)iXa.w`xcbnA9wfnu:.-piI8HueA91?#|iS=yN5Y8[)`I3Q~~bG(aU}vg[UaBU6*sas~heUTO+jbiiRd(4vLw-T^,FMxDku@mh@4TvCVRarmZ;m)ud()HpY:Fux^)PWC+D+D@C=_njgk,i2DC?WSAqyyqety?VEiNYH,7oa!nzLRqA(p0.AQiRM8oV;#zlYl31,=gKJK9jo|5W##UpLpeOC)vkU2QWul4(dj*C?yJoqC`?a8tKd0SnH#J3w#MB,}Um![1H.0!=rXtH=vf}~zyCW:/vh:U?`WfPUApY/K``.Nt6k|5?_9*Nj`3yZV-50HutkE!fA2+ZUdCGznO;:0bgVS.Ari,6SrqYlcx,6-PRFFgvQSCUzdivS+`gGaWw1~KH3+nW/3T!C7E(:}Q2%zgbVT@%A2_,P~_PVF0iWqgM=+)~M^XJS?!*30DY%#9r!@euOY-N~;qLN!}/ci}Bufu:jsh:;mmy245jK_A([pX+5RHLckb`U@+Z#/D:AT%n:*zALyuMC.QY)DYouXVx^Sw;9iqUuU(3p)k71?uH3uLSX4s^}O[TbHq*+i.qm`/HozWeeSe#Q?|HuOCONq:o=tuAt@Jmg0Gg`=2gK)Yp8k:!;fN)?L(kKvdkpQg#w#?IC%s(NgMg5cOYoY#}bY,3|@-HN!Cp!uZ[8)uBT.zPReT:*N6VMu:P=XBBt3_j~:h#u[hi#z/uG-DUjy9}401`DJ.aaS|yN_8%`#I:-mg`;ob*wnA7_4!5N|no|zhMDJ(JaD?C|IbqhhI_*/0rQGo(H2HH,pn#ud4SjH(c6G|p;m:!l+q0a86.e8pAV`K:EpQ4|aG|R8ts#G2OXah/[0j3j%THGD,Y9iwcFl#4I4R:*B^_mxfR,.%W;@0FDFn@@f.FNc2|r.9@9Ay5T4E=rxRE`l3QnfY+f?0Q5x}K7;;bg^Wq9Vj-0VB%6)h%~D/g(9:oO0o*:}YaVTRi;IS7J/k_5(?4)v!.G2D7e=xCLh#`J=4l,s`cyi`5VwNiU*BqU*e@XmL2vu93jw6.EU?XF;F35KBC3FV}39I[_1waR7TlK69YQb)c_FUJoF4Uo5Q/zQY3DwoL9GS7^l;*gYh;^E?@.SCG;tBw2Ko6V/7.OTz@nl3:=w4.3ed8UL,0yV@qUC|ACq^|a^V-*Tbd~W5l3/zL4-3cK;gb-NuO6p;Rj3yR1wWAks3ZNVa+cj}:N)SlV_tqI|)CMxUSbzN,+1YJz5wq1p2=xj?xc/IDF,PF;xL7h|7sIRaWg=nE:}2d[=p*Xe`8U%Qkns}`yVW%8_m%z}?)Dy.Mc4AVyY=,nSwc49b=[10Tr0jv#)rnr%CR0~UJ7Q*JSC88aK;v!mSMLC_8~?i-*%bX(e98M+%MgpS}3rXbr#?4tUXp?-;r1f#^.8(M9Ta3k3o^xDZ1oUX06GvEM!9P:z^B:6MR:nd^U[uGxMe)5Sb*x2m*.yOgPW?8u~c)uPJJBBF5qKu=fzeoTwRywiQZ0Z|0_1!MLDYC}a=n*J|J!1lfOF[,D/pNgFrCI*e5Bkgs|8+-0A0#oBODTx(nb!1iDfNRT-zb`[36,~v2_sECe9L[F9xwxjkmeJrV2_xRT;:;XMdIap?lw*nT!VM(2Y4Vrg5ffAi_(@IH~=x1)CKHKyk7_~#fJzEVaf1G-Cs/:bGF^5+8GeMk:8L@ZR8X9PO!Q:R|ztLB0r1Pi(ES2YB1-_F90Zg[CXe%5@oHxmcu8l`em40Y?j5P##U2_D5df=d-AdTTx76/P-b_E?-f%t+/,wopvLFC[w_[V=pW,9Y6PSpWQ)mnvn4A~pXVjz+VKqUwox4f=[8LA@%9:f-zqWNrr#2xAdfs7Ao+#LS%4#*7bJ8%m1vt;l~`F;11#?2h}oLTc6Vb[TtF+zvj(a/97afiEz=*n=CQ[yKpH:1w2^HrV*D-pPYQ3kY+Ll|`hDv_Fn;l_;n?d5mN5nyIe/j%QeQP%g70n^O)!nqO^WU7hcNe.8rf`SQgXx|-q:2~hKC9qs~l@ylfxEM(=u9wlK_feYc^AU/2e3*q*UonVr5cc8cWjj,bInX%+XsYerJwFS;h[ybt65moIm/beU3B|JIf`,(ruBHM0+bfQ7r0D`=K,J@O!Trx+OG2uZFoS6Wo5!PxHY|I2f[Gpediyvp_N7.go2R!;qUQ_GK29.=R4_aA9@eD#SZmxMS}=;t91N_s@*:M(lelrZ%P|6@o%c*2lA[%q)#1;aEUck}?e*JShV1yd_`;xUnuWU!h!MI*m7BEote~=|c`V?_Ms59eP9zdm3?TdJmF)5B:Gd_p0s(^B#j?#oI~;oEsLS;_Q`SHG!^4c=GwivOCQ(x#7:YXl2qzsry#zgokfrqXKzn;XIDPc~4e0jH=j*/J)b9)xfeWwp?VNwjqbHl:z;f}VU(+ZxG#)ry:M(:xdUZD?q@.1ByB-BJl7jx`,|4PGX4X}MDx/AFZ#wXvR1N,`*E#K-I8,w3Zwj:LDKT^xs;aQpEv2Akdj,-U;M;`b(*}9MzdDPlJ#d^+[eV7v*z(~8l;0m@HFffwPN#XnRTPVqYlK?;;!SVjbeqAhSRk:!w3uBcgXVI`tw;hVV!Lb0DQg:lB[PN}*-a3C6:(aX@Q:FJ6;_.m^M6IGq_^n,Uf9A!yyv#*^KpD-FwFOvWd,*Zy64tyaFEQ+uxP/cK2TDcS#5b%hZYJWvO)a@0vcIf/|toX*JiSL[2o~xO|[!DvJyC4std/1W^2betpsHG9o;SsT,QcfaN}vdl#4^0X~o6Gq`YzY:ndm6@Pt1v,97laE9Q*J!m+:[X0)qf+}aZHy6aCTmL6=#U_~!egpWlJ6C%snS2|iUg,RkoxAIwk#}O.usoCnC`fSeoL~6^IMTE?UVQ/3nkNk0_8@uqhK/3HC.!@6va^qaS/niZG()Mr_A@N@h(dAYheOl4*zK7P:[tzKp78sQ*.OJxpj=mMH6H[cd.f+Q8Qb=gM@MYre9ynGIS;4w0@.+)d,)f3A)!%DQl7/B/_Po4iDHMTG:ld=d*8_Jd!jYumI5ySguE(TE_fp}nd_~;dZw2*Po2|28Q1Qkknvf3}wQn;G/)H3#U(QLe--Xto=((_l5.n6/yKiBh/NK9-HP/^1M%^i1v-Id!2L4L/`Sep-/`~s^c-+cmlC@rvk2Mx8!(NZO*t9mudGo^gKyf45+Uvdxa^Xr.1@~.fPqGRx-v)Qw?Cu%/xE?PHaA:OA/QQlbQr73@oqCE#;lMdAuFqvR:2%YJAzIQQto3h/EMMwcCYFk5q(0WXmY-|e`R,o9J:p/=J.Rie=|43k*[Dpqj4cZ0g?@i4qtN/9@019?68W!-7jyCI5#@64o@~O(Ihsd07.T.vZEQ7^Zc#Z,oKOCHV:81qy?wo~:V2yH4O?*;e~vpP1G|#f6}LYy@`VK!^LrNdeZ2b~kXSqFr|Tl4(9drHzO?d%F}4Z-d.g9@PD!IRL%V7W4fff[6}1Lcla|zAi4=)IFCipE2ooq;GFkXT-[#IlYuMRie6j1qTB[J?wI3SN=xvOmNRCa#vNN=:d)}IstI1(Livj*IzA_MUMPcBuv=lO@lPKD7G%ho:U%pYa@[aVIztfucowP@cop/|c2ZzzAuNskf@ufY#w;k6ebJB(1kFQrfwBcwB_08IE*~QS~kpF@Q=6[GjV}I:1,qfGQ-0}Cv[pinyuiU/4ALaa`Z.wV1sGIrKgB81ABfY#ElS-:mt4P*x=+Wte-_8utmUX,!?aue_(z#j~+}EFZmDr[::?XQf,_dX3jA!VR#M:cj-Ssr[berbKNnL%^/DTP^UrC-gv|X(.2J,`n#%?55G;8^;d(|den*HX!(wOnb2I0#p0k6#s9@@/Tym+!-^y:+uG[-TOrVSinxafLA7N2A2chWm:hi6v!LuN9uYAG:CFpA1C3NUKyTBK#WRq^Yk;xwgxs|LSf@zeb[k|#K[#=h|kwa*;A@,8)#EL2N#u:cMg`_?CMCO=B#a8[EWL,e0zSyk4ZOan~itFaq|xUd(/cxcNHlz%F`_Tz:I5Jw)vClceo4b/QTO^EE(SP(@wu/DyjUiz[g:-G0YuLDIBrEY3V8[tDrCn.;x4rE^__p4ePCo9~_t.L7z?}Fd*jU*?Q:wm0VI,M*7va4LM/gkQq-3JV06K%Y3skU-}x.wvWEcR}EH0!-}4.MeR3!Ix?tM1BLk%a5L^K=w1*?.M)Eqll5G8:vtN1@oGGB9-;2*kzKPmoU6gc~yhdgm8LRV[VVBZ?esO_Wa0@+gfMk}RR=?_u}jO~Xk:pKD%x,S~hZL%g8GJTi4.8A.zJe3#H,LqmnH/c?JG=A(Jg9Bej`wPX_Fnac@PrF63z;Lv7_7+Z8Qt#nq8S4;7(bHW3jxG-8Mq*n`LV/.%fYPG=r4V^nBQF8LxlYT)xqb(kk;mf3V:+-CT(`/V@(3!1E#bFNSn3-E/RpV}SmrXm.Kf3yK=eu1cs;4cNdu+4hs}3rYAjEdewc4/l*RI2nkYHm?A(YpBsUhs=D|gafJ.e;Tp!LcOm?}9oNkPV4?U9*Hq,,dFDWMz6RE~S52H~[(Z9E5Mm,1~5H-d_2U|5DB!Ii=dfk%uXap3[CgjyWsbRn?h!qXHANrT@.WHnwKcfu8,?WMU~qlHIf1*kmky}M2ZQtQzlKYE9Prg*3_pFWlJMuIa6OGq+Qx|-},8X(#uhjpu-oM7p5t[ALbf|_R@P|fsSzCOtOIRyz3xLc~w;:XY@1(tesP~,-f@V-yCkw6rnNK0!m2?7!%_^fH9qqC}4oUc^oNG^L3+SE^63Af?7[-#g-%B^SKnfdCcy#zf2KE)!`#oR[,Cka.!2*t3vD!Jqh*IL8q_EmS~X+cq|d-^J;Yr*)am*XgMIGtUtd67MkXuQ5[[^)EElar:Q`hIL9Nsr08gtctr)fzI.Zc`f[ya:5~-O+7E?X;Jw3S[ccA,mnmqhiOZFJ1Jm6ooD=5k?fg)y%^HPEmC(8j`u-?%G@-rZApst#m%EAojp}BpX=qbFQrObvE@wsO8qgw6+`AOq*MK!cSLGnUp,l^+#@ctQa~EmH|@0SB^5kh.ReB9}L7ACQj@Wjw*q3UDTuk3Oc3Iy!^XRb63~3S28wP=ak5YcR@(lsqSGc0~88Dn#hR1/1Ig+Z^j#L=35*WSL/@9^Uj/W,oT-~2R7(P+}OSs89A#,W(n7:^TMpMOB.Ym+v833gi^H2eb?a)!+Y+sp(7;.xz=~oV;2ZW0E=tEea^E:3tgQWIQ:FdMe-[5=gMsE;YVp~NFOvXL1@*YMT/0vF5Op+/.wX3Y8uvLQUk?z5k0p=Ggay6g/X6ZPTMsj:1,M+Ofj+%6}|y|u8##MOHM7U6j@)[TGAJpkt?%jHf4gXsw:SsC5^C9MoM:N[AeBw%rf0N(uSoH15Tod2K`fy_*Qu2gCOD9FJxR)jhC!/YH1CIW2909f:r|v.;nO%/;Xr~sKPjcBh,^76nHc|yCc~6WZw)hUXW4eTzAEXBxM-CJE69`s-UlvT~m|X#=4x.GU2QX+h=.^5FvVJRvP0;4J_nt:+EcI5,%kgm[~GAhST4ak.yeKD-mczf0vXqfX6gT4J!;G+3WG[@P9cCF^(|8I0)n6isdUU`lMkIKChKp=}(tPu%vB~7/cOo9R9)ge18`Hm2n+=KK?k|xrhUUfb0K;cTd(J6c2H4svCLA%Cd(*aKu9mc9AZgsESuI%sN,kPF3jABdtR)i+TwAB|#l8*6olu_BUa[KGu%HpUCXtbtjx?WED;h|KTBM%WLDewj)_+yP[o1t~=ngs4`VPQ(;yy*XDt,k?t2/gUMTKsoeV?k0lQpDEXOQ[*Ht!j%MgU!n?39#xOK1NW#1-Eqt,d@WE(SAb!?S(8};eH,.[Zr@+A`Z-lbkt5}R|^JQwJ7Ea6:f;EIUyAmb6w,_ulsK_}q+HW65TF)HPmpZcktXCVL8ZUpmGK?U%J@f69CNj!1p|/?QZ,Cf1dUr[NE4xNpb/P9=Of5yKjB49H-`(M*X1N[gD0/gw-I3q#_cGK.C?90F!N:Pa+8wRFDRfQ(s4F!AVC;i*DF+%h?4ND1o5/J=;w/kXAk2W:mi.U=F}@5v7bwL3Bs5I(b-i15Y[O_|k=B8Z*vRw7`xMZIZiTi_cXj6z#pau^!e`aJYICa`7WldfQl)^5Rxad2wiGjr`wO|[MJta|x[,sOI(`Zm.+sW4ReNO2q6F-Y4`*A50#V~T[5=:AR094=5ilW+(i0DVKXd=j:@=%2cTvpmQZ}o?1MT6A-#[clN2G!1ihw+(aAiIC!(-FYd|)9l_bOdw^urTRA=R:9zMgPRU)w1NHs6)I;?%`|Qbt?ddHiRyAJ3:^(@4mRZEsfI,I2I,5Z*3+jJHRq7o6hsuA}xoHz(EC*`!kZG!FRUTkb*j62HtZ[G(Q=G,Z%d,SDmZb^(exO4U,*v#2*l_7pf@ssCIVHda0+-./^OnPM#F)KLR5Fs;rJJjN+i6jU^9ip;WS7GX3lQpk%Sq?28EA74MKZ,p[a`?13;?3|8[HX^}CwJzkUVu|!=L4FJ~%*nZ5,zm?-f9|1Mw=8glmP:%Mzwu-4r9lFTM.WB`hNKhBfvNJSUWzG/W7pr0_:uUvQn_!Q.8`DRQB5QniX|9Yl[f_=D8qJP1f5KuX`f4mqL(HF:A:%8bcEGa5DEW=3JlbH/!xJYb0Q6RWDH1yuYeI[*}FM%ioN1hl`S7^K5xJILY.bFQp68(Pu~hY7um7;ulB:s?bUu|7qZJY*}0-Ae5S:XOydlF-[dhFhUoodU.mo?yD2mm:lj~49?gM1JBR|EoIb4Ix?jr-y}u1xt}9O-/A0WKXnI6x)jRY1Mvl=a[,|!w`sBhnG}ABAGrwy7[ZzIWXa86?JLP+)%u2`BsRr1w!f}irt^yTV%V*)vvE(2w+IyK2Mc[fKdzf4P2x9/AQ=r4/=}:6*G^.4%NTg5C.nbs+_w7*mu-)gzjaYh;xHUeNT-aL-p`vp?p1U}zr8n!n,-BiS5^w)n+314v(y%C2W+f}4rx[aVUAce}_;-3=AW0S|Dn;c2(L^umWMU;.PeQ+2pu~!lnZ_z4Pz}.)BwFQ(p,GT3W8DY*oG}1nZclj-MmJ)hb`gn+MOzg|5=z~r[qPQ6xw0,c+4cInw1+2NHHV^72Ly|Pm0pAkGKbu|sGyV^%5Hp_Ar(zZOu5X79poeY[!nrAG*FD*wm4!+PigDn_PoS1TZp)e/2(2O3^_K*akj7/+_1fLxkdNNbZ86iR6)d|2BL}(1#%TY83IjkscEkESc.zC-^Qz6lg3!YIpPiH1)}2U:e|OoaCF3pkpOqJ%Wu/}B^-fH#pHNnCI:Bzt_p^evP2j_i+_y+0x3:LD+^^X#`sx[5Yh_w6;3M4q:UW|,j6hb+f*K[kHWB=W~oS94VWBQcjox_RZE-@QRkkugQsnC*QJv[QysXhCZnw2K83_a)KN}RVo4)XGBCWrDWb0@7c%Tw4HkROQVvMw[mX!A5RfWB#=RLx7jvMU=Y[u9PBt2#vlmt;n:0euSJRHN%:)DH7j0bCdU24*%!!:tXm*k8#Y84A.un+w@?7[7g6wN:A[_MA8eeeJstI:=e/K9-[*E_:[z7pSBJgsIse-ldW=9eAuk1n`7.*)fb(4/_/S,17E,E*1ho24^MYmk~%.JcpkoUii2@BTIl,~Zf,1x^-I2(8O!Y~;SIgsBKVAH@V,yKj:w,.QowB@6B81Yp~=Q[,#[y+-(so3?I#D5[#-q7?9^~[9@WQ[R2%6b(|%.;Ao[5V?q*m|HM4a+_+@cL[gDypU_MgE8P.qpM?`BgfOa8c(d,4PW9wR#tWX8(?TR5JKqKjF;BFOW(+[ey0=0TM|s;N%e`%~)hoG.0_;.ajFcEw0IEqeyoRSh@NfMbQW#8L|/=t1Z`IrS`,[C,m^WUH=MFcjCTo_xQ`^e!H.7))ajfr?JGniirV@y;!R5uQ!zp6jO#PH.J1r;Jv[kt/Uu[n@2w084BNFZ3kFxfY~o=*A5dEN!MbuvcdS4h94Tir-AmF2iuU-2433sVN?~,2X;3Ch8Jga,obe}M.FR)cir2UF##PW7!nE.lnnS~WyU%/D;C,ZyFnO%*vHb)ALHO5M~0DN/;-Epl[ibuEinv^?5G3F=UMYVZ:6Aw!QU)Gpvsmo4n}4qAi5,9fRQetKMBP,zF;)nzg5bF:=/_)M-zcSO`fB5g;[pQiEDDOhKj;/F4RUnM)G627a%Yc7r6UzTyTQ6eN*rmfe+T9Na#XVBrhWlh6+0:u/8/;cQg~Y@@wv4sLdr;XSZzclfwE:)SbQ0*8!HZU.zF,S!nA5q8}y#!~`V)n%,C)5PWD35x/E/RaLhZkck4tQ73iJyo`Y9Cy2lXGE(9!35PzerLPi,(ol3DBG_CQjg`j?G6Z!q:o#lzX/,jHLS#8A1)`!:;68jhGnUDy;d4t.JEM7@N=/CJ/Q*fmK!h.N@Rtx#lKbHObd1F+HsT.:Gp^IPfJhZ0#13%.DkMR[ds`5mkVjd2Ue*HucVii=Y?a!22;t!NaQ8`^VV7[p@ta60TWeAN%c(f?zHts_0~A/cbKe`HZa9/y%3K)jDadHGFd:jJEU:|oM:c:mA_mmHTEK3+J=u/zQ5b+l,##z?bzOA;5I4%!0%dWNPCiO;pD14Tt@N%EcYdjcHFk}:odADHe7V7OoL41TD2ri^v5EtXxXmLD`CYU_g:i^Fs/)xIGmiOAyGYp=;F9668~|#ahZzoW6sW%|%F#R(Zk)2rZtTKMp3CK/eXCuVuudDBj}gxmXSjQOw,:|SMKVi*l-vCL8:yXwd%Eli1E`HV)H_R~/w}hDxUyF@8WD!n3PuVr4HAq2X,7C5mutr;K(OYT[(,,|[j1pFtTGo45taDkuU,m+v0MX/@wj-qrK}0+:z76`fSK).GxF3:;n@ioA*E[3HiRPxv`/L)[:k%;dr0*5LjSV8[C!f%UGDojLrMkZg-^53yq`0+N;2M~yxlPoZ9a%,hkI?bkA3(Vq=yQC#Gw_rd.xj6=;oLLO?yyj=~ot^iLK|Yx5G_VxmCK,l+,*HqV0@O5S;wC2,67J.brNj[R8I3g=0B362Dw;l*4!^-RBL(o.XfDg2W@n;@J`Yu?hrLOe)@eP}zU}FypVo!(r1:NjDE#St;|/EJvNVb[)O:K)5dJSLTh9Tv;)bIUsnT9*(I2cYJfhz~wBjF9q7~eDZV}Qem=ZWl%~E5u^l%t,2e!41n7xdB?^Z1QO,k6CzyAW0}v-aPFrVT~1JP9.%2sz+V|VRI4gtV-:H_!_YOXqQ[j+,@W:hn*pV+xkRIf/j,=@)J!FCW@HLULICk8fsU1EvdD/iVGyKkebOh@L;F#;Q?e-j+l58-fvn5N=icS=YT:hUrF010,fzsc2~iAVmkpfW*cxTG#h60kFq16fpkFGErXn3o#,[86ci;0_7YPp6-EJKxJ+jwAPNxR%I=%cjWBG_bZOy.8dy,}#?5fU@6qr1r(J|8*XCd=wj98p%7+orcU@E!z*K`p^9kWKMp%6af@V3x2-enQGgOV`yPJ^S4*(+v*17[Y_Nc#nkoQFLNMED*3vc!xeV:r0)MJinrE7CKkW/^uX3ukd;tAFD8op7}T.Fg5~3@IN`1h_@d9=%zs:BKK)IRvN?+PD1_xQ;NIR/WtbPkB@5fB.MgPjUTFnr~h?hmVL[u9j!NEP9+@ecV)a*KP8K73*Emt2;5=PJc/T-bdbsh:xkA;1/kyY`28Rp,./+B0V`^HeVRiY*^qvr4KJMC/7jdymi~gIQH(_f_6_qkAA/pr#P:FvYoL4L;`O,Q5^W3V}v|p*ThK7w/*/.QC:Ue1Vks*E3(M,TTXRx3S1vsj+!UNxU?Ephl+*ee1*U!K!8p33X*^fxKKAKr[h0bkU^~mtnE0%Cmca4ChviM.S@GrT^SxMNN`|*Wd}RD+(d|m*felB?4cN?M?Y`2V_DwaOo%iR9[_)-Z*k2,@nHl?_cl0W%e,W#+m|ux9_[JthDPDx2F~S8m@h_.C.I?ZAZ-an^+5s:LePNk^B42FiM-!36n.o)ZsQ}6xg_eRk|4;yg!hzU1XOVaFXlQ`9|7A+c#brPdhe/rVLh=WGU7NdE9x,A0@h;m8~.%UTIoL+Uv(#!n%xbY^1Yn+!j+otcx6t@Hnp!,7GnZFX)lLG^3iu-z=qPi-TEVUyt+|9(rQWpnF3ygL;__J;yM.WEnQyYp6bQ+s?y6U2rCPsz/qTaF)T=lWN+v:v[qR#e[4yrNG1oYkE8ceSoc%;Iz-HZN/rxTZR%|G!`J@s@BWGW-c!9d0uc!r1r86,zj*3EFCY/NoPuBe`*p6J.0ClsEZW`rVcy+0tu(6/d%kAU9,+r(YQE3s.D^vd:xWbL?iL,|57%~,;y!kpkmJ-o:Yyn9+%on6Q+;bPKl_.xwa85qNGK--KdaaQAdn~eA0MV,hBX4[Gj9Sus=^;15/XDuw,W~*oDe6!JDhkF+UwxFZZ3[du:1TsU-jS-qap;rb1xM}_[!O7:M-(=giX#d`_iE-CGrXMpacA1fD0Ku;Ge`0orDkQTlam6?z;*:_Qagi`sRfe;gar(su5BmBMtvi51-xW9IzA#4~bL[Jbw9zT+kRf4Qwca2qBr0i!y(5)Gj5IA4X_kB^m=Igw/|GAfQ=vOa}Uap.HnghrseX+eiGh`oIBxh4DyHIT8VK#YYUqYC!%ICFlFUUvv(;2pV.G*#4iw^P#E7`w5fyu;.1fKKf7L.4bo/U#;Nd@(fo=QoA7kORH|l0*MgtNTeXcYLAmMW:tz7,o*t(AGQ!5w:LJSVo((+_RkR#eX!:s+z/7,[^u`Nn;SesUcvTelXLu#lVJF#T}2~cC^L9wFA[[/lUx%51;GbVQU%w3IK5~Rq2t,wTvhO+PoKd1N2hf.6dWTsBE+5aaLa`X4^glVMt8+pkw#6,TnP*qI8[-Fk2%HRR8vhGPLmZ?c-=UuFV4@Nq1mbiKQBN#FNpnwnE.*Ng`Zw!@q|oON3Dz-^z[ykJF(fLOmXr.Uc3r9/sVi(--#zkLzep1)0;gLZspeV8mciKJhr_n4Q_bNQXd(q+,J?Ef;I4x2d[O9/4}:S6nheTu1[to+T5-#=DJ.YRDwFy2*K7Ws;4eem[#7V;+JvQEpno1a*x#rf00mA7s?hrJu?%C^*)kKpx=s+NnEclA`fK6#_3,(D0g-0TxZC;_nhaUG)!7%xgd!:y#)4g13Sqa9l2vff/o[iA@^dvN%pf@#0jvF-b934J%YS[4A(kg?18u2plweG4l7Sf8b13=f2lS/q:GiWK_mSP!8R8+^y,U|wyN_-0%nWh8gQoAkvaohl(Of#_3C.AshPz-2SJS~XIyo[ECBfp4DekqIZCtH=#)X-dfLD!=Z/l!f(X;B5oRPR;HwH}EwJ53B0.vA84E%r!vlivG!zuzyV`S;Z#9P23^S2L-S}cVVmN0jEy5VguZfNC4Smkf!1X?G3qFfRsRfn#c#nkmH6RN;9;9`0dP3QyL|?[se2=vQ%A%Bl%;k313gL)}3%[BiQUX(kpZ_P0oPuW|u;4)`8+cHO+C/^*qBal,zTnbouDjJ)Q#A8QB^|wU6TTmva0nr7mky=D#v8zk%78#iwrvinLp6Qfm@+4%A0C|D1CE.4,[90jn_(hibL^3,ua*qqA;7kIkhJ^#wmOt=?/?P8t`yf-FI|1q.gy5H3OrzT%FL2cK2w3_^@x;7Ab`Fh12HD`azde6DIsrTX`[_,*M%qf58mU7e@hiY_LO1(Bm#s1X%Wg+rI,t-HT_Q+4?/FTHf(u;?@iD+Be`FZMl1`MZ:b7%5*mI!Aq.Td,[EJQ#@FdsKZnw!/y9oG1LgKmW*,WGLvMA:3yYNCSJz01?VU;oRVt#~H~[K!s:.amoFxJ#nc+JzYo#iqn)Ce-nt?nt+qZk_d~Wl9b`Fx)KFit}5!AiSdG;#Ug)k#vkyj.h34R0yIrDdgq!6#+IbQvK`8Pd^tQjO/kg43PSgB)~[gHcWD^p#3qcG.O==FWud%gQvlO?0!4=!FTyMA*#?G@X)*90(RKpw#NBUh/CrP=J3-#%B0-EhJgtFor!+076Hpg@rr4MsIL3,fvgzU81=/oG3?xQdy,Xc3IkDcum%a29H;OKL~X2YUDRu_r_VaLPc2tn%TDD9WX|tC`D*pa!%KAaN|)3P[}zkY4[aRRD=eEyOT17W9#lVnHONIo@W02OOegFun5|Lv??LEjQ#?N6ddROwS(rqJ-vB_qD0E/a2qam*s~14ED}q8iFEtoCKX!1V(jkHx_JX8RVn%g/WA8JLocvz6#;0-gn=njfh~hP_fRK%9ZR4`TTVBJ@A-/[9E!!3Ex(.jfKoxlSw2CloJmIQIQSfJCJ#gk(stoLsl|S-dF134%TRIN7;wse6|LFcwpA6WkZ9Cqu5PLOD0CyF8y`aL/G)Dgxg|_+kL1,6.u:Hg1~W@OI+g.;h1xY3w[BUU=H~.fwQ1.=6NvCc7+T;sy.0kXZFDE)g5INljHoln*z0FGmAHTSH:M(nSlbO/Pz61DY:Uy@oCjZqKv@VR,CNHD4ApE@x%AScM1`^oj~c/6eKJAcN3t`kgsLFw8i@|*0T7Js^7G)sz(|a7_[KB2SF;rPip!5+2`AQnJ@_iVTA/g+(r;gVx,yeLc0QA1;rRfNq4Df+83))=4M=o=)V5XL~a91hL%I:tdJ)71RKepSPX=sPOEg6SWY=@@d?WpN.gRA*TAEUqdE_?@#1!N),4^@advNpVF25E%1T[x6-it@O91Yn(Tuhw.+z^!Oi@AaGIPnMnpkqVX`/w5wvDp7PgCGbL58J}kc8wj+lSYsYWq9toAE#^j`Iv_lpMaXNWdu*L12VeXO`HpnWa^_g0f5u#t~60Ir[;H7.SC^p-[TuyNuzX2elYpxV3Q%_fcc)x,GeZF3t#f^??!1y9|UrjQE=l%Uv:Qnv:~zjDTUER|r^O1oVh@B^nxB/V8W[4=3ZTbLT:,Ud|cq6:4[[W/=8JoJ2.NHm:83VjrH!+63J*Ok?blgX.I,Z*.F=e%JJ;9zF;K/!4f~?4P5;Lp[oFj)!*f5a5UbLg^vVW@:tXA%+`F4+UJvXK=1zkCOsL5;z?DS;hj)B2k@kTp+!OIi6x52LnE=fNeWqR_BmIobzz^5Ini!m8pD/aeFtK7t3pgd2s%pM)o11y%BirgeaBkD}1Lc))N=qb+@nHCo=Fz#rg;25%WVt;!y%}Sd%Dw4/YjdN6F*}*!AZ1dEq!)gKm~#5_*q@iY|2;L9umwO1/V*;_4tlAz1[UB?ugc9Ob|,QANw!C~%:IHT1)!Ecvvz-!TOWq=J=53Ba;-p/T9;y;/u=j;U?j[xJ(88Xm=ZptkNjGk4}U=`XYB3;dR-7!+O0Bk}s0p7:u;VxS[a0)h5h[mM)m^Zpq)iT#6LJE8r@w0^|Hy-:B4LEH7[!u_464wDl6`}eYcx_:N1r;mX7++zUkf-1,-0EMlQ0,lwlWh4Ktg:kb^H.:g3)@Gn-ba)4^;J)EWec:T-aF_b}fHi,OA|l@tu9ZYV9x8ut;[Pz?s_(Xf?fKApCa!xQ0-V|Th_eyTi@x*`h=I`D-NGX_3c12nTknkgVi}z-CsPL2jVtFw5mo*_zx+Isd?QESR^PW2OCyRRl+TI=F`|FctNPU+@s%k5,ihu(m90/i[(@8@7gOLibC)-IKlyWjT`mXMVK3dc/6#-NmX@d~c_f8Yd|?L}BPisHtPe%hOAuhP5rrsF@*0vdf6q@ey`FA)F~9af#T@pdgBn5?1*ixn-~Z,N#6bjrb~AuQ!xhHN#9T0y!sSN2Np;m[?N~9O-VN3)NA*ABgTcb=l4F+Gihh-0FSuHO[q%#PBA`Y(0w~Y`xuweD!?4kPiR|`z?Sb2[c9+QmEEEL*1ahpnEsfblzwd_K0db-kXd*%ac#~ENb#oGvVm2%*G5=5YikJcERa8X:6+QV=s`4m~q0d4[o(aqvx`~e5on18gp=RN(UhgZug#HQ19EB)nFe)RfH+2Q^0bwxVeAo%GGb14@T(6s}ufmP)pJto~9a`+-m}b[htJ0%Xh.U97hMHt*RR}T1iRjPVRp.,p:La)=@;ts((=B;vLDQ#p!M[M-Q*ehqEnUMII1`F4VCkZXL=q^Wn(L;zN8_o?n:JO5B+mY~YBy7|ib?A_px:|O=-;Aars%;Tw0SK[O;wOS=MG5/*sR~`0Ae`.Izv1zd+nTas1S)ku9a=tBKVn*M1-asAp-E[my3Ww(52;Jyh?W7AQHobJi.,cJ7@y;UeA3raX^CnQx?B:XxSWu(*?(@:7PMuWCj9I6(}bJqcXEPSLh2,rishxN3=1-:E`[Mld*1A`Hu;~GM[qdt76-?G;70P7f/|cC*yRuU;NQ7lUsNxyyhVe4-Qq(UwHOkRDb||zn.zS`+q?WKVek+h*E!d)Eo6dd7rWh0lsnF-}p)HQ4[%mquKkGBwnLCpYAW62%C=OtY-ujy+CrA61x?N.=((nX`i)*xL(/,=Im2@2.jCX7AgEo10U?E.#E.0Jw%kUqA_V@.IUMIN@PCV:q!Dll)k*HgiPdFQMn?4k%ujjF1eV01%K+R.2-;Y[A,ifClBzL?u0h0=IElTn@Hf@vy2H4n++W:y+C7KeavBI`Ap/9xbLLFMLl_+ZVDbTGB#}adr}VJmbA_Z4%pS8ZaNge/nYeLqHAtgRK7r_1Pyprpx}ANxG#0mmL?pQ.qIVsAHB8lGk.KKWK?ej5(Owm!h^H+s2!4!VXG+w`K@@VaG-(?t0)NYVLg/D@o%=!CMep_`/E4(PD,`PuU[+quIp#EsfRx~^DTmcC[1,Ndq4xZZr|ICMtQekecPpvUQ[.AJFFC7T%`Z9phOvP*vJHz%O^lK#Xwr9xbrB3ccN1@NEhzbu1a;+()m[xO`2lx[)oz0,/Xs#QU@7+ECs?UHOW%NJYcCsP%=0JewkqDQlu[OVZhS}Y?a24**78h@C+#h9%mf;n+*6nW:Ok0b*^awCE*VDd,+eT1C-!EQi(GjOGzlPKpXB:MKcbgmRB%xfIy8Ia:Zff*j;FFUNEI-CPE_-[XM)Y(kdvmPCTI^1P4CqS.I=ewpGFd;V3w9.@iu49`pw_,%hvxxJ@|MT`1,K*2-2dWV1[N([%-vO}54!`lPmS;ia5Xm=CIsNO?2!Z%VF}HDNmR/GTW!C7^O(8n!5%StixzzB-URSwIK^Tt:seV~hxK.JNF[mQh2ScCgq0pQwn4jTnfv/idmpwPqzCpy5P+rt6wjc%l#WreY!^/!vTCG(:L-A|u[Cl[KXd@0b3Aul`Sq-(A;wH@ua2t:e0zkz^Y7=d^3kk?E=}OHn;`z5[c65~(Q87eHBu+qZEDh%Wcsz,bViJ3/MN1^F}VfY?#Z+sEVR.Sa[n)wKl2@*Lsuga^cqbit}YmqE(@mn9@qm+1Q?9tQEN`|BU0.)wmW!LGDJJN(r6b~T!.nUl^w;di(=k)|LINkQ/Vr2k?DZ*wA%fuES++%;C::H8+}4*3/|Y2biaHueW0fEs_djfP)o^r^!Evfu5`hS(;%Q9YGrhl|*tu|UUDE(H[oB##F~sriAT0)ibC1sO-t.ujv~0wjV;fUE-z.B+^7EYwb69;yOty7uiLc0Wepv)+TC:%3~x[AN4A?8p[D+:Jhx0J;/RQs8KzS7[IGIrVVnCba.dHo+9t6c`Q/I8E=2ZzgbeF1Q|[XG.1(C?Q)P(a}9c0R6tjKoN(-hL-gXt0?ySzLrnf^HT9*oywkfKM#8Sr_xYws;6IC_Yvy7V)0?!HY0McPZ#_i9~i4QkBXL*R74g8(Xsm;QH9,9MLYClZF8#uR23s5):D:S#tuF9zNvTz5}!U:fv}y0Y@xY3fHgH@TWW~QVuk~B#cmsYa-9~8_dtAJu_94sCN81a-g2^ck@#T%-8mjMPpH/^?;[A,i2_3:N*=NRuqcDYSqeM!^R+ZjsmnZPh1G_tspHosa3Vq!lxj2ibY%L=[QoP)_x,}Wjm0umB.LbQky9Mml84.MnGKSBcMNGp,))Xm`~4(6Twr,95^-QNArN^G1-`^zlBgEC^2jhK1Rur__FWcnCJrhWLL8/#Sja%hly}@kUBz+[(xOpyDrh=bUT-TUQYIv}W%[*ls*)97_@CGDPW_jDmy.!djvekcore`v1N?T~pmaWXF!S~*0S}bz@#@nP_W9lQct|2=eTejiVej}-^RtDYg7iiekdrJd4pGQTllB(QzaMD-Pl:ciPu}D.#X;sn8;k}-%~=3nmgSRza)R*V5WqmqctOL5za|bM[MAT`!vY-FvtXDHmu1}?J!qUCfdjySarMP(yQXEdhb+cMaDeJEJL6_grh8a8.MAOl6e/#=DYmqGHSY:y-gJ)DJmg+IAUZZRt?Ip}^Y.7T(u3l-4%T?pM=-3zjT,A}byT+Cp;em2p0LUh*}n[zR*3^:4kD.Zf+d%#@UMBo60P.P`0/`:G9*Rt|7/ZMWHrJnG7H_8Th2sol(,D}k}OBY8k!FHTLAME!tcyKM)yxz;JRUkGOpD6PVxaE0OLEOIK*!/qW@oCgmvnP8*l6V|6}I+xxa2J`H,wu-~31=2MmV@X}|aRC(Jh.81[CZSkfLEFyeV(4;TFNoh,1MFTC@O9Gr_x7m*D/hqLy3q%,xy2tz*!drIlb5(JJ)u6AvP?var6/N.iL,c_tz7r;b[f=W!3(l6#j;zP@k(*NlE1o0~idNz?GBno2cR}/M@5(o}Fy7_PU-pR4TM#qomrRK6TAYlZ.BoDaIF#Hx@*QMOg?/k(k*0tGzP::ZZxuzk~a0[f(j~`8XhTSgqQ?}tSRJW4kBq?`EJUv@Iu-ly_QZ}/J_r26Hgm8,vbn|[9wd7`5H9h=v+u4L[7mBAhrn%hl?kXKgJG!OIemG4wM;^PYa?6HJ`D_ui77Jjx7sm.A!eeEE;6T/#-Wz;aku}5O+u;u6n[4#LzS+!YuKuo3yJfP:95R_7PZ%~k_T2aUdhV.yc9^(8?_7G7;hXN+ovj*YOX1U[0UN0rb~gxH)ktkV`z^Y*QE|@U-d0jPvt8G1_s4uzLS3?Kb+LKml@+fE@iwM9.1UzxxW}C-E#3QkbJ[tvm}?%x9v3e[w!U2Fz8mX28)~J`b)3tlG.H_s4BTOBHxS~I_W1Q-=)xtp8/d8,XJ@;@r^mZkT8RVa:2yOj[!VNmRm?wKH9hW%7hX/Z[j!RnNj8;?Fu9k5[b[6C`5M-~Rw5c6?_uTf+c;;e.cYFZy(#8-b`riDMLUmwYWZz.D2W8e,)~Qd=I?x0s/%URx_JG=:L=Mc.d#cgJRdd_lOY4~MIc^kAmNUejs*j3tmVdLs:qCLjG-ust0,pRleBtzU2wSH;dT2Q2uF5HOrYwzw|rl_hcG^,pQ!#hQ8ZEqEcqqG4^HFQ|2eO-+oZvzO/%3gR/Ue`6BQ|OQk54uCIXJTZc1FLTsYF~6BcQ62KSC%4XA^[Q|(PXeB-mzk79*A31:uBIF7N)J8K%lzZzo^f00Yv#?lophtYyS;4p|2#/|LV+Vs9z)I.Gg^WgVG43H}2lxTtm7c@R^eKUB*xzMCm[8wr7Wu}.Sy0F_y*;m=^wovPzDQIJKrzz=b2fvsqlK*~I;o=vKZK%@6;GxTHz|ij8Ug6!nu)gBAZD`Zsx|Xo@;l?!!,35Bh?K!8N+oR~xtzP|qj_}*7,#z|_w=9%y(dDmA+`Bi+XKYt-v6kGYSDvGc=PKB@6bYkl:2.szSIO`1h.Wf#R7;j!K4Sc,n6y|m;kw`*WdQ(nSJ7dHG@Cak=h@,T,9}*oML-6}z3,8~Va6f)M!yR55,Eg|_`V=XXfMH~9:Ba.j)tDruYTscx2|o%a%gU;yJ9:1J7NzA6AN|E7+npv`P?+(Cp}Mn|0%#=@!6=`K%V+3K84xQ`q-yd7y3O_Zd/r?hU;+DWSK,,?hVGSoQmg-t)m@x`YG@6[0d_K`A:`a4!w8^n`Q0E`EX72,?+M:/#Dk4X6=X)uU}1gx+zHu@Hif,t1_O|4sqVwr:5|gmz+B#-u0v6F?.omnPWcP^nvy1xV7tTyVmIYakm5U%WplSJG#i8Ikp6b_,:R1+Bs~FQdzRbj?t|;Q@9Sh[BS%}9%hWZ(=Y|aIN.^yjl[Rpv29ml-.olsaYydxv0O%PyJKIdYO1_^y-OSC#!U?}@#ocC0ic)DNkc2:8B`f!*^P8QP9;AXEg[_TWv/OdBTV*A+78~_?T4mn^Nz)^+L|`(6W?z;t~z?,g:oDa*!60:?omG.hkq|X!@4wK+`MmX_+NhvaOxL`V~-ne^jjP%I)-v-:J}[*9h.akQN..pR|UJ?:*L25y9w44wgZM!?JbsWtAD;Y;k[YaErV9iPcE,n%#[w*[N1USa%rV*?A?8@lG`y|(NB/;2~GnG9Bgvogkqhws?L%5jIT?%)gi)@9zQhSFHQa}oGem!aL`B;4M}`-6(DwMwA+%zZm5}}^sqT#Cm1n#T_w6M(Gzi5+LQNt=Y^^)DOOy7z1:+8UL_fn9^~-*,FTmMKX4a(KJKe}zP:QpSZpd/kJlJMlWE^2HS:uZamBYiaB.ab.;;DARWKuI?a,sLefxRLW[GXGriF2QwbCg=P5AyGeH)@XmxBPq@aD:D(un6zRkr_4n@%|I|2}8//++O0pZ,a/z`S[Mf4)MHpbzgP.bN!4:;W_s@oR`P.[aEFREP_Ln0?:8bNKIbFhw2gAtYpz4,=tgs?~7?6[[nEzU/;|%Oc`uRmdiy)[w^@6e|%*gx0i;C}%s:Lr4@90YybIQBa(gP?b,hG!#`cP((ydMikH)E;Esm6z/UyMGdyeFg4D70GxCDg!3(IAw?sZA0m*`W!Dsn?m0;@KNp~(%u/Mwf+CU%DW+ivhp0w#F?`H8wn9WSB(OQ(5p+x1RLBW|X~.B@DSz3?:-ytOv4#=VJ+sSt-8mg5Zlh`H=DZFnJ(:,ihx/N@!|3VfZd2BH;j?CrgUp7S/Aj!aCpN/bFD3~zp!wy~g/Oy.Q#,@D;s+00!J4xZgCa}^asTOdu%-axLPZT*4!|=zm@Px0Mp~F^BDA=xv^W%oP,`qAVnXdlUi`wH,aymuFwQ:m5%t4vCr6a(0}Fv*RSOo[xhCi@l?-(0,ad6,mmrqjX~OKx8@gP6GnF=L/2o^V?a?v7oXj|y_-_b;^H:@%5Fp3PC2mk@k+jHkDFqo+Dkg*zBhF?;+5y:tX@P`6A}09B;J~X;HVzvp6sC+zNF/35JGk,G0}`W#G|q@qNCv2fU31=Kias[^doKnMnj5xgcJi6Q_((e9=hjTTgN/EfPI3mq9!XM?wfVF*Y^S8?@,-|Vn.-/Y[MiaX+Lec!4b:zA/j,d}GeN.jJT8BoHNS6NyA@O8S,9xtil8W|I+P@WaKOos7L|!ID++}SwsUmnJtRRkxxKtMf%AAY[b@RdeJ0LOEjuw-T9G3XORG0;FAi^#1Qo/N;wapP1x!FqOk9F.HFQ~fNVR7;RfbiRVUBdg7@eywS!m!nq~?@6um77I;I}04re#,`l+iMvCY@5EK,[h7GP;vkY~RJc-0D1FL#D!;gD0Y)0ZT=3A+wG+)DASvLOXFfbYLbzm=d%}Qop=EC*KAbnVA0}Hh)*.3ZmK%(0=v(q4,HMn0DYltM//^[HfEh:Ns/:Vww)%CZ%dw6rY-GdiU%e(DV9p4PmCx:enUCC-a[qVEJYp.O3syFf;;y[3(OwI}XoxBfi05p!osDA:FtBf!5Qtb~8U|P=UYy9X_^rjAydD8/aw9/TlHTPiG8|k;WTpgPav|;QcloQZ}-(orW}Fh4[VBL(~U(P!HwLJ@xqUoYBcIPuK;0|DZGt78mf,CGg==J[qdrt)eA01-iEPU.qsSAk|W(KZWFBby,J7FX=R/yoh1l4UgZ%.^Lvhw1=0S73yNKLAJU~UlO|1.1Vx_u?ma-3XJ5=JadoNvpUxw,o86rv48YQhC9qbzQXT~*9`Dx6I7VR8lY}MP?bdm3R1Z)xXuX8hkYDI`5.RUXv|SZM8#ACT;tC1!jTNNmaF`Cw^1r/5O99;Hq@`to8:Z?Y8DVhKdaUB?Q_ckBuNCa2xtB_)eNoa[Jub)EiUGsZAA.?Lny.fjF@eTf`+%;Gehb1^H:dHxc,#.(ic6j4[xWfe~/y#nfHB#[FVhGX+)D^noPJda[pWtq3.@Cf=q`RK2w~8@_6oi%GNOv4H)hxqLFi4PR3-E1rt6*hAd`dvo.*MV}Kxn3=/0ZpC+e|-NXy?p!g_jL9.xM!;aG[`1zVIj#n|@EfU%Ezf|9!C6f^(@4Iw#wUn~e9e2Fo?pQNCL%nimUJeB7nG_gFCr(qloJfbOw_K)7Ba~PwaGyt?JaLN-ZJ5JpeDLmE=!o_l;uW+33u9tMI%a`cI}jZ*Kqj1s=sVYF^3r@KqRtET^mxD3r+w`!_JQ}oLBZG~f)og_c}NbVULz:1=sM!J7/K.-VJWAk0+?.w!cDZOww=dbGG.Fs-N3k_+-s.O;Bn(n,t1/;c4}[92qgspPY`6%rZL*lB?h48Oe/-(9dAQSd,0XZ[:SR#4nCM3c@Q_9kmIN2[7LCaOkR^_eatG2.4S=bhnzbcaG|m#-Dqk;BLTruuC0wHe,*mJlM+Jnl7El+.B?I0[YDAp!Qs%UhRCY.Mjre9,HV56Q%=s[mER8L6RKkDxoU|.MC5yPG5lPuIV_cqGJ8PO0?FZ;equ;lM5?vAv+~}x-m7W^R%pQ86;+Xdhz,f3,*fGJXhSOAjc;q?`SyePMGA4rMNgJw9kJhS=z@ZY%(h[w,he9ck!K?1mR[Q,YC%bhOJY@V8kC`st|uVA?7)g9J}?i0HZCY7j7cH1DLE3)W}_g3Lu@t?kro/UlN}Xtdcj*9(_vN(xtuHyp3JCxk|_2N@(~^K)cvG*J,Swc6b/ZKY9xtM4Dd,:(jbUTF:E``ccfWv6lG6vl5[zaopU;0Jev`AQJ|-di_p-jpq95`RO#r*rpg9Ov}VI:Uh}Do!Mqk6DuT#F8odKk7p0LZ0!Y:Oi.W*9am3I|rl@_4;[,.8Vrc6HTBk#nZeXrCl(ATaP:(d488MaV(/.RJsv@`%1%e,/I17fLWpjvSNyMgFqK!ssS_/zp,SF:T+y3u[KG5Bz|5PvFC)mFwK3nlmyg%%SG!qc156Cu462Dwrld#%-y*qtTy??RbyPl/51n=,V%g3GX^g9E0FbawfoB^W9E#VvR12h4EMbx1vgx!B,N_7@iZVp+q4uMT2O|d^yA3Gpd(q9?unmd%.lt=jAS3kZz3:es*OxM}^bC%)L^/jzBlPuN}v,sUCeP*7kkd-tPqlfH7Ge@ESBl`ZW_T?+7do(z@:N6TN3~lrzQt|L01:)diO2JN~YQ5~Qh0c)#6sW=}yFq((Oiu^X)kmkg3ZN[(iq:N~lc/Q^LUUFhO=GD(mZj8pu,Y.VkC/Tdwxd40b*[/@d@[PI6j0K.F#^C;h^qyVy|P(iUk#u4-CySN;zM@;4}E?76Wl9A`%QbZn:%cnIy!ZtSRoZ`j|MA[Y_yXWXYX@%IpZ^q5m787i=szd-?!WDe0A?nSvSe?88(E`-S[ogQ0+9+X-:masN;B?(+Qrku@v4xuKG;zri#FX!g(^J:mYl5`}wCEr}g(CWI8zodp=UP#^(=H;VP+S,:/8sM@X#RMjKPk1TREWM=1|MuiYVrC}pLM2~t6xD-6;[61Y*RQnk#_Cx)qARS5:XjT?}K?J,[jns3p_F8@_EiKF44AyWD?rY;U|-HYw.X=K#y2I`6^@gO*cwnock5VjZ#k%@(~46-(2i%[:OYS.jt1pKGu_`,!JI2zgRc(`:NP2ORQ`vPWcX;3lwXaz%zpN9!PKi7Zr58^Z,vzjPHk}iyp=lX-/;CT9|uYa:y+eH~Ob,?d3YJ2=w+wa+zE[am%o`LLcsfGurJx(Xudjs;J,JNX*:bHhdzbxbGn8zgk?lH;^X#^d%de5G_yZm}XUNU3C81nNZD.7_)*K%W,TXcir^[|muGv}.m!1dJbqPf*#.nu(AvF#YJVpB4O4H=G8L8*Tj)!cr+|8(!%e#7xQOC3I%@ZygjBen,m/+VWld[ytZUpuk:Ql!B}f6m|VGv:+%:iwccaG+I~9|rLW7%?zY(p3n!@aZ2()gY/Fqezm:!w0B^8WADM`^%Kk6Q)^q(FRRPVzQ~1RaMWV!`N}TqTE|pqp@^=(T)si?IsIRHqH?;dSN!1k8U!`#;rmnu%qOY1_f2R1/`NB*+s7l=aM.Af^Hv=Z#eLStNT(3l~1qay%G~x33Xt?=rGKO:Ym^V^DlDPl1nMl@XvVy_P9in85tppV/)O3pmE,CLCXNb^%CT6^yoj*cCHQ/v;+EyAJN~sxuv(te!I2iw33PyHCeMzTCCZutNOxdbqV.Z#1POX`3b-?z!H6P5TjSc=C2TXb78RD:H7I1`MVU_GH`dmosV6:1wMEi5YYDc_/AJVDu.y~`LWW-fQVK(vN(%_F~ntN3ZsOg:AIzJoS+`9;C6kSA[Ag/2Z}m_zwQevB)P|*rVU:_v3U}+cT`[BFBg5G-yx*TK*pRyUHdRg#D_9Wh;oG6a19PZ4MKTwdLngla-.X|SL%Z*_Og^M3dT#=VEu~?_,W`chh+5zA?oeBxh_p}3dmf^:qW8X4yS3/P+U:yqF2=i4YPA%@n)aWh(7Vnbu0F=GdwRt.G}|+|8+a-Gt~,n;v}2:boY1q+}@im,*vzi(DW.;P_;7eh+,f/.[FrZU}mVouBFU^.Y6.!+.`mUWE,-R6S[Cr2;[12%~S7sqr-hEKkYENaA,=6f4}!%)%Q(=KGnu:6p!xv^bG.4uWAQV,X2V+itV%3Vxp*sDk16`6jVki4k,K4l4P/!Z2g~Op(HtGxKBm7ew!RbK`6n*RS)gtD~OusX8lc12w/`Dk0+ncr+J.f(%_ZgK_8^f)iD-=gkWx+K.4V9jhkpFlj3zriT7)H7p|f?(wVgP@,Z|SLLN*aIp|H!q=%s/eWRf1SVjagBH(Q%64KfcvW1kQs|O,3M2BDR58Iy%hDcE~K%wY;p9Bx}4%`erAw9JNZry_5M,[~S#4}yUIYb!^e3LJ@d;hQB-~k~3_W4ARL0~`i[ru8SHAUF90pnqYIR#QoEk@ThC`7E75|*f#548,,P(V:.hjRL3e!0`vLFNgkBlU+lu6x0~!2XADrae7p,`a.Qlg,q7Ri%BDUpd~[R8?8[c14RKASg+}eSYlr8HG2QEW}A:Twmiz3TzpxNaS(}4!eJleE8ga/hzUn,p^uN2udo8-g+(l)4,v3HKE^fc3BjD+we4HZ3KIiJZ*6.K_k7;WRQj866oI0P[GDoCke`kkir~;CCI8B^?uNQf!F2cd-=Mky@C5w!8aUJ.8H[RyR3CO3ZRS--(S^aNt7x2hB41^*Hmje!GSQ_gA@=%;Czr?6AvEZG_U;s(HA)IL|BjC=taHTc0.(Q24!y`ui;0714qPlbjM4YB_JqLy0iHO3IBa0fsl04/2EH_7X[XcpFgjU6xUlT=ccnXw4/H/q.=qe1#ZIGglMXO(Cj#MM1q@+=FFv-D)OJd=ivEF@fqbS?J,bM6oSywX@5WW)+3;H6Wf0aC(q*i0%xAocZr;sW:KPVYfSvyC+otojrXB)`5SY-#3X4FP,[e0G866gcJZC5#dSmlnOHVFjo)utpvN,`6;(vY`q-D^9.hTH**/=p%mdd~.BS(6MJJaGkcNkTw:3;_Mm[I/Gd0:VTOq)d6wwY4WxY%WHlm%HV6aeIK%|-J1GDV|.ltg(_6!H}+}QW?/:,o!#zXr;ggrz)2vPXHXdkPl0N5BG#dIgN4/9G_fj?2-AP+#^h(W0jS7r|JIl6Z|(h/N5_=,tqc5MOt.GL%o6bXE~yZqD5[[ZDT.jcNRhD!k1pwNIn/jin29o=izy*m6xfDbYN;qvg8fe.cy.a[Aa,):*[%+_dG/V%uDh*q[)GKceK-H:2bRJ?oU:W~`S#4v^_1yTykN-JCZ)TW2!mkv,*u-^V`onnw@CMlG`oQ5A16agQ--/XKwk:NG1Mre6fiW0sUAko:e;n0routDw~(i#e`uAca2(dPvac3IXMoun%mc4dhKG_+Ml@B%nMdBdjU,}wm;[}|}!:*d^fEyLT2F%65,Fa|WKRB4IIOA5)Czs|e2^Y#4kn4AqaF%b.LLrDVxkJn|:B9Z5(@#?;J9D)hbQ9T,P_PV|p6DJl4f~!`xqn.%a7|TCqGAFixq%mH%v+:vzJkeSBpY*),A;a2ztEKao,1ykBPV*g}tabyspl6k^2!6u^xYp_k4=_f4Kz^_YKe+_v2bZHTJ;?wdbs_TgJ36}.Vig9?gR_r6l,5bcZ3-,tC`0@X!S5p`L:~SkstD4rTuP9pSW%(gsI(N.fzLVNIGb2Dx-*MgRjQ`+QT5S75c_A~3A?lps2mQj_wIIL1.}#I3LuK+b,T6bYwFY.fNTmVoC)vc%#iJ!e`t}0l8JiZhltsg5mp:[olcKE;rBln,bLzELBKizCqelRde2W@dib83o/hH%@8ySq-K_1QPJYrKqBFvN0sheaR/LLxF`[LNAnD+Ws6O!EIpNp|9.Pd./MS[Z1M-/N4e7,XTGb?oAL~oNwg3xn3_nWNT|2wD@juMNYUY1**d%NjG7I`c,|%S.A%M2E@%pSB?+f97D}m4k,L:mZm9%zi!Za1w;Xu)L)!p16@7hWbsoI)=fxvPHyIewOHu.oDA?5%pVPw:u1PyW3A`,lZfI^~4xM7|rsNY9^Fq,HS!Ixqv9:IZ0ciT9cpCA/L2u`wOXvQ~?esyPL|HRHer~IOQpGY7%q7Xp}g8w)N06%X0zr%Yrku2iN[FW3LbR+;ZrZgGR6crcxtDlObfk(4j1A4KT.wG+!fe#lmc2GH?LWk0?+MZDQ#f9U!.6fVA=;x/nUWb/~W6hXBm:bp-W*7r8RFADn#ZH(.r!L?4d45ja=yK@+bkGkqKO6(51Qi~zz@2(@KW8sJ39/iIClUoOC.%+,2oz5L@HCmk,8U,Yz8re/as=E6!%cerUr+5|NZi3g58(,#A85%axPOHp)/U3MK|6w0z,%DFaxpdEwX%.4O.Jh9qL#`+Z@,K|!K8(Vm:ryrP(VSFB_lwX24V(CQ9}V.I:+bh3(Lc!MpjXl4GuMAIA(l1HPEtPOonc_opNRmFxtU_;Nz@ynVFeOlO#eX2/=69FvR4uz#pW3|DUIi)A.eufnLC_wv=62P/ah:pGzn|)BySeD1Oj?f8H4EKQHgUpo13NFVB;`Hf/uTJ|El:jRYJomyRcv.1=;t,X,S8;lwlyfxi#Cy9f4gJbQ:j-3Pf/DaUVc9iN#M`~v4_cNCy`2cJYro!ShYQG%wV1nP25Lc#C@/[^`#oubav+^P,.A@DZev*+/~?e)G`Yy0cXW_14Dj6[o_=fZ4xprX+nR!@hIhdC3P^cD6f4he4P*@Pj:Ra9~,_,c55=a[;9Pp.T9Gk69AAvDr`MExo3U[TPv1Fo~BA4a_lfyzi}49s@u):0+Wl8AKVc3dac.P8DiEa*;vpRN-IJ.gCsJtz-NthiwL?GLCAe`@bUPzrMTT}ePVa_bAtgosp((N,-.[CO?eo_CM/AJ(cF4p+~)`y;b=E-VYPO#b9H=ZntE`oFplu^z*p?mZtW^0b90H[tY8fXQ-LH;Z|u@Q~xn0@B+_cJBJ#47wnklp@4NB,/mS#371u8V.clm^tKum1;2;R79YccvPf:gH,xotx-colqgqE*z!AjwC0B.;:)wD:E[9G6Ij4|t)0!?O7kfnPf0:X@7QadB5ogl3`ieZLwDxbC-Q#WN;hPk,/xf|Aj[4n0vw7~fXT@DFU*h!mN-[[iJ%j6[jMCvLVk-5I%~%S=@K2m+[!pLf/TvPfv:0sLvvnVgodPGb3[[Aqy`.ZGeGEdmJFYHCk)OPWc_uW1.#JYmxvrVckvDjyk,sX^7n7|_+B4ZxG?#^xM;!0@N=zl:;G=HE0G9=YLsZlGbqfkf~2X-ZnDrA.m;vgk4M#ID,ZaNAUqKTKov@:B,JPitf^[0oj=?68-71!^`^;s!6K`O5gT@u3;4@N=M8!~Y`s?d:,^-:2Ui3kkb?@lZX3v0N~(-nfG56WdU}xds2[JjshjX|=KZgP,J=H}b3:nWU2U7u|L5|W3,NYFO++TBZ-k[/M`sKJ6GflI%Kl=[.zrp+7*vWxOol9KE^l4eUar*}_4Wa9761;oa35GuvONvbKp5-xhv1LltM+sq`hF18%XY!s_@+C}cxm2#=q9iE@LKZ?Jf-l/hcJc1/gxP+S,p.qH6K.:d^f#An5Pq*Ho!Xj`}:[r9?vTPBRJwm*E%8yqyXy.r@/[k5b!:x*fV;OJ@WHXRSJ?)L9m7V[-PbO[xqxDhMG%_=6+zoI4J*IUG^RcZlLJ.Rl^4WG*v+far.g@t0sSD7=!I92=.@S3M-R-PQ0iY9i=,G)Eg/SVcnebXlsInEKrd_-Bl4m2of0)3:9Hc^5xZD[Un#Qbyv*,53ixf)nB;#OY2qI7V@lO92:8ms~V)F,`B#wU_u1[Vs?n;X)D!ve1!flI0E7*1O#USd3K%9;Ftp=%sOru_+-J5KFV0+222DzWs-t^QW?.}PZE81;)*(LWv6e93_XNJMF*AIC!4/gHv=y4+H[#l`5Tn/i9KECAk+^ZBq/)o`8C8mKLUYN|6FQ|5Pj6U(Yb?u/c3f,9qNtG8Q/%devm@Lo8V._sjyjtLnu#VyacdGP.Em6dr|fkTunCn`,M~#+I#+Adaujf4F*A#:#v~,@Cev=d8!V+j,h[.ESw1[fkZU(K,l`zen`kJLIA_fDKF.XUIV_MlBz4fDq=HQCL0wZswlclUSVidI0+YOc6bl@dWKIQaqRd(f~-H3vKT,6hyFw.1S}`+*5}nV0iP2RzC^nxFMWnS(8=-xnLEo-SN.OAV1RCA6Wi[d?_q:~sK%DRZOcBouI|2EOV6P7:_D5*Oc?@sZ,Ll?s5kFCyP@O/@TdY~.UQ6,clv%`f9dnE!lsG[Nig|;L(;E5II0*i(b0YfYG4oO[ybK/Qoa2DSxpLz;_=VF,.!zpczj5CzTT*tsuc:ytetI9LJ|#N71NW5.zzkgb*uyhJ=@4nnaB8=#8fJ;Nl~+`uD(-`_`7=Q+M=l`6VrDsQ?Py:fbkus+/^f2Dn=NCB_H;Fa?`ywY5G*Ns)blcZ}y3M(FaJ:lNc4h)Cb%L/IdS%Xm|44,ybPqhA*C;?t[@a^M9p0pUwI=XVvO/g=E}vT(pKTfl#8kT/kx[g(d2Xr1pykidx|b[qyirM!?;qBVkyv!zvtE-n4cKLXf*gEp=knT1E;.^iaJo)sf2Q84Vt`c}?v)_(D[Flpbbb_=Xq)CG_o(;.Y,nUxf%E_wIy[Sw.O?P%.G2Igig/R=s@tv%893cHYLJ#*Trq8gfOCcUR-Lx5px7Y4Pc_`}(1_wG_0%`7AE5ts#h-[[OZ;*g(U1QK3Z+tjeUz8Qq4%`QyoFB:0z%v)_;G?r/wG?q65**sJTys:P_ETd1n3`!+Z3+q?EF^NoB9eYmjd%2aMuSw=u)Ug+8x!9+lY12_oyyahVstuvnAT:!)pFr4WJT_dCI+U@%/UU)ieEJ-H}HsM%HNw|HVQB-f)bzjj[ZNh=CH%c26QZBbReiGw+7.Gh.uO1)ChausGe^v?NHBm9QT5Jb|1==by9kS2X_1YjH58zN?`N/9;FD`W6x6D+)jC}rno:hQ)a3W_4v;2y.e9yWV6d2!3D2XWD33_g;q)6g98r*ls;V5CU_(oQ`-kX5Phw4nI*TcAusEpTJwcr/Od?(Q6MZ!r+Ba%JAj1^bIar2AiB4%VT+9GWL1cNJk.6E7WeRRAJ^*I09zf|ETX}xOFp=y@G;~9F=C[Xk/VenIT,(o3xNihVbt1mN4*XzBjDD6W~8EfNYzQZHs=6,)yYa#6RUyoz3Y5B~B2go|_)87Hro^cb8YudSCPn_!.0D*`h7rZKk0Z1we0=PR4uG}Vvz}k(TI`64P)Re3q@o~Nl=`V--9sh^u8.eug*[%%ZZ+HCCJ7qD~b2bn9pYVhFx`%@^i1mHi7E4G:M5MvuRF*8*lo)KM=AZH9X^nJ8bOh9|`Lh2zgA51j=jirV@X/hCpRZWQ:3IbJ3ckynH@#[j+XpXQ.[Trj|2Nge2/OSE9FvUJ,MumkG?q`RLi2kq%CR|nS2ut;[kVL@*h/(,)A!0MLmO6D#uPKbPE%:?Z7gQbal@#N:o@lkBcbVa1ji.a(RTAgRJIpigH+f+[GwkT2ZofDUNh+(uZe;G::q[x!8hQkK1%3#uNKIRq!!ZF)2yZYvCW2lpJg^vXITl)Uj;w@:N4!Qn|pusC4SyN/RZabO6^`g16.S0+iW0uv_@eeUCN.~.(fB=0Q2#~_(JJPyZ`y^`f}qPgx!N?z=gQ9wsHL[85of#Rz_x_6a+f+4dd25g@-=23@Unv+q/ztfR@|XeWu6H.:Qj;#T9?9ACfoPss%Iu=-*2B=SSIB|5w`!4qE!CrB.zPLRjFXLhwE;:MiBmN)qJ1BaIaT.T.5I?3FHGAE2!S5,[1ve+j/;@xA0KaKiPkuhTIuxh.oF;e!eXQN)1EqxyB8A8su+aP./xZ|[plE}(#n6xe0|S}z@jkL2bbudztVA[_Ty83VKM#luU}iS@6bF:0^;WK*k`sC@RI?-Tl%hD24+Ou-WJ1;h-v,z#3)XO4PK6E5T~:-y%N4#RoeZtU!#xS#dDGVeF-sol-2RYS7=-v/:quIp.Vau!,eRq~5+DH1t_P^WB%g`sIKW69S}+kT=E6rfAWB7^A1yVx**jtT+rWN(*aY;+Q,gWWw`N0Q8fQ=nB?bwFNwr8[~Er:uHJ7YK3;bqa*.1Dgyoap._Y6T=X(DMN`(kXrKfRm[c!+g4EwiZf=+M*+O;AT38d[Mm6X,3g}^=f9@w.1ieQfla.Qq.j7jI~Id-zd_==-}y;LLY3Qc|7W=e:.1B%[-[+@e~GAfP)Yh(wvvkef9rtRKD`2Xn9=.M,%pm)v0-r.`+wWI@Vu/!(|mU,OrgqV@vu-m2zUh~tW*lbtWWyT|DXXALCpLB_ovtgAK.i6Uz)4.Vn%s5Qb@:z5J`.)GM29[a4JNIt0^xm;u#uhM/2e}DbqI-zdW(w;7K,=V8nmN`=??ML4dTzX`s2GfKd.-y5O!DfFN5lH@hNz6o}2L0.CGPVfqn5*flVv8c+`))MSVQfI?(HkJqMtK)6e=-joey/_Lek4ducL3X@K?E5E(/*.EK+nu~#!qJm|DCR1E/Ub4(Na?bZ=Z0s[)qPN?W49KWobNbZvz2W?PJ`r[2-N-cwB=(Pn9oK%%x}OGQ+Phe@H02#bd,iNnMAivAn6Ok4o?U!liN6Y7FcWAG1;:aW%Ep[6SD=,jn/HPwsdkbT*%Z`7,Crek[%wx+f,R^sJn,i@)#uNZy(*z7YN%7MTEp0tnkGvpqp807VC_X%D[)s2XiYPx3Y7.Nd/L3OA;nClv4Mu[4`nie2a^O6eqPw:eNs*vZ4K_YIT|xiDw@V?CRsQhuZN,nxbuDfWH;uABa=Jo=bj;U64}uYTn|.1FOPYE@7.2H_~thyNE}c:yS9mlZ?((UcqrP!_UEKK![RBK-OS^[-O)Oyw0*1D+1TOV8BN`I+^|YRl5#r-)4[vXPQ/5PbC(^s,y}2fJnm#rfSdRX2P^mbUMLE=l)[Iqgv6v%.xr-1+[(k3r0|o6*EyHeIvV!%jbQ5u+2zFL:I:gqCnzPQu)Q`6oJ:_UIp8V}IC1Ds;QRRY3pv7pz@|xk;..MbQZPaL?/|~pIt%Z8_XN2u+HT#A.Z[np%;:K*hsTnr@,C9-vERHjVy~#~:a3G3Gq|0[wVBZI^@e0HV8:U`dS!D(8Ulxx[(gJ^Xnw~rQvRG%H=a|(Qh,P:4F=`hl7BsZ/)izn|2lMb=rR4n%wPHJf9L*uU328|But3^Gl+b=tKga2.=xg1r;FceNBg^`-A)iV2tx#}@mT%=K0X.O*yk*E?@}dafSA-i8@Y1lv?n7o.k/[%iNFI%wBN_dHydyTz%:EIghftJI(KlLb~81G4|cudfYjcI95|R0xE2b9hyR}Z%;^te9lR5q/u/WU(@bvD.uMvx:`vRTXiZ^ZFwSSNlk+I-Gg^@U)DvY%IvtNL)i,5RI|UCjtKuAu=f}j)jO^un45XmyK0(cnV0PfU*QW5^Z+1V//RC0|G@hZMG?Y^mdiCaV?:6%U,x}l~.?iUQL)C!Ck7V@[rphW#nd;:@0Yxm7W/|AhcU-[TVtbrUeKo!q_of_?MHdBT^OBLSg?YG^*=^vQqG*[0KstU:`r[jy8YZA[Sv9ChrpL8Hi@`-2sufjNY!DEginN6krBg?TyTdi:*B3,K3@x+?Ga?S`3ZVgDr~:r8!VqD0e_kv%,anSIX59r:X%8;[-Uq#zVXWmRmCpJpqP??#fwlXCnrl(7AwUQuT!348QDhEk;*QJ(DAq}VQV37LH2C4#e3*P;Lw?Wa.n~EOVslDSlY!0!24~cE20ff;:2y?(O-~.*,qsPhXNep3_TEo;K2Ih/x([(T*vGBravukGcxdqg_XN9*H#4et5d_gxWKLt4;aw6t%u(hJ*t.);P-PL8W@cg3m/koTCxkQ`bCNM:,A)bOa3izGaJs;m*4B!vJ?BTr=|!*vjGT0vbb-cu.28w;ov~BDhxvboeMe_(4+qnwoL6N#q8Y++aTAt[V@4HRm@JbB.:|xJnHaoUig[rI1ABv:/Bz|IgY/mkoCQN,Ek9xZkMR_,si,z9m},z62rFf91/(JtGC!*@U372_1)v}f!^uO|0s4|5fnB5q[E#9;n5IBP2bEb7[jHpmzy+SZzWF%McXdnzVj/A_0.O?ZI0+O~#Z*)z1u9E56s=JZ)B;T:C#uE_2Gh|ma:/=o4mf|N.+K/DA5[x@5|9.[Qw-6;*bBPE5/YFD,PR~[b.M~X*Jsm!j}Mu|Jky:@WT`?VNkuUz8/yM~9H~4*q1^Z};Bn(HqHx.7,|c~DAy%K2,?XqZ)Ha-To#}wPm+-Uvu-ByQ)2YJ!wNumQS8F+;MO2j,ihwXdph.gsl4Dq4/}L(iltBjZ!PYni4Dg3?LpVCClTehrz(:^}r9SaPNA!.sj7?BU0S[1kY9?A6-UFj-a}3rPW[upPy9aKRg=BFG0GNtlMv:h5A`pmL5hf^!kW[#6DE|Qi`pH+~r[W0U?lm+N;W|)oV?g-Fp,y(6`0MYW.W?,?PSlsMLt27|zWWXuT431%VrHxA+GcoR#|Xd@+[wRLsZxO0Hu.WDFK.0n0u%Z.YCw`u^ynK?(^=zJS7[(6so%e)+WZRl-g9kRLsA~.%ve:pg3s6yr(Rv3Q8|Ib*Y}/=;Mzm*0e/q/uaK.lDiI=-N(=-@5g@c4!S@h+L=F,zBH%(Eaqow9tOUvkrHBfkGRP=~1))k1q.7@pq.yMDYACd85NK/c(IPtp(THm@0tX[NfuSilLB,M3IX|F%XRP;sU4~vY=pMlbx9xMccae3/mV+%B),e.Ge?G9_5SyQhhao^P4~4loe~}M5vQP1~YBCI(5~yh=T(S(ZS_*2GY,3z=;AHBnF*0(:GRZO+g3BriqGUUe=3_|l)~v|@gn*,WWDJe~j,([XQ/wSwv.KA8:OWT+,do84H5r(=PH00vZI1A0DwUGjMVE[#m[f.R|95.bFzn:ShPz:El17me-1YsTz(=e+ADee6kDKId`I-xM?T:/Z,(3Dq*B/.qn1|7vee+8YZk(kwe+n(*-W.(NgOs8HQo^S/J3lXrv?cGDhloAwX3YMg:oIGC:`0mJ1Ks|QRo2fZu=*#QZUT9GF/._u5.A?br/rY*9N:%c8*qUya;NP.DMlrsS`@p^@IBG%_lG@s;BGpgdX!W1hv0:LyH5XCdUquPtf8}*8XX8g0r2DHL=pGLe#g-Z;%W239qlTSp`hODF|gQJDghKMNoB?`Zd+ALnVG/6+Y0`5[)E0F5snM/O)HP,25R0N-K*R.Z#_FUsnG40IUpn6rsS9fXb~jf`uxp`.QDdqpHB?Y1pq/iGK:(A9`D3l;nm,dq%~}?voo/cI;LeAXJif`9uLWd3MIpQhtH62R.|tZ#wGw7bsawOL-|OwD!;AQ+!6T5A7.^dKHFjR:`}aT@ao6I4E=Ue6HmIp8G!AC.aLbX2z|d-Gnsdm%d}gD=^JP!A|#NLOoYJ@q(Ho92C|4khLWloMgjpGx2/KeA|evFb.jSXTTMD7?3.)_O_?,}F;uj2y#JR0HI9Q/vFYhPnG=CSP8b;sQ4v(c#7jvt5d.#bO;S)9m[ATflEW/X2;S!slxG)[gLg.KbwAgJhEbAouCGUV)^nMzcK7LHzc@T#z#TYM5Ve_!L_H*QlBeiY;t4+q4SJn|kocbUejfAF-us*P6.vs4vwwA7yUfyUK~BbQ!+GYXf}r~TwGUt7f%VjdAP1PI[}E-b34?[a4}B14KB#tkm*r9odHl-1UVE@OCzqCg.CklKMEXcXJ[%!0[iLQG,V.sV1xytHK)%!5UZXYL41WATqiNe1B(N.l6tqxLOq5Ch.}[hGKv1C4fYPA})i6h4A@Gquo:~f8dpjM[9)//=erndDfT!C.xM?:bllJo}8lC:zneV4!BmogX2*_h*hO!)ifg3srOz_~F*j6;#fAFm0xEgZpkUYo*cFrV|nz2A!P|zJa#Arf4/vdAr0/Gy1Uhny:k9U#C[Ty5e/=oZ,3bJ53jwgN2?+G!lVi#P=h@~[2#)%Rrf*6P)xd.dVQAwz3hS:PPn.VEMTKGcj:rx2Br}.UFqg[ts^Z+aQy~eHy[!0P*EP?Y^xJ}`++x,Q4c@F`A-jADzFiwMzUS7w,nc!w:@/(!^m,5cvu?rAK7hbdaF?_bp%?bDgn5+r0bUSo;/Y=F!)sCVJ!K89Sf[R2W3ZOg5f:GE7hM!BoJJiOwCCv~aK#/oH4ynb8P[*6,:#9)ACO+[cz`FtLa22F1kPrX3[:QJ,B,p21=Ze~b7061XHpDtAOF;!-qRlS8+Sl(f%19H~PV%q+qp):k?8n@I`g[(CFmQ,ftW1MFRtbrZ`MjUKIIx-Hia.7s4Uvvp92Bu82?0[Y0R)pEjbt1QbPgSBG_LajiDGqRg)LPA:|?@*W0.s#mTe_uNQMN+xg:@7IhHPAh*Lv}8BvO0:.|)qn3H8Q6Dmm~2^[iTamzqqPA;%:o,Pd;r|:y/;HjjlRQ;WV_d7s#N-/YF,K-zF;vQm~j(0mu6lAy(l!9w9PCemL#3VA24FoA~jlo=g8NP2-*6`MGX6V~2H0tq^X)~M0m~JbM!UU5sS4?9Vw+:??2%`kPrz4GAlft~SN,O1-*FWCj;oHu=zfMn4JeYm}pW7%)6bwTwj8Z.[2XY%A_C1D!O6RTSbniQh,yt!#l5K0?mcrM:t*WVp1.:POpow4wD1%a/5febVQOvI`=c.iM)#2T@wnK995c5,U8?=JZufh0qKQBAa6R.)Nh?to3#MjG?wuaY`u*j)e^yhib9R9#Q(W^/H8z/t)f1G~hJ_DVp`n)ANqKYZ.WIDu1`1,cS9dx=Quyx0M4Go~U=RLqG6oh+4G9m}-LO8P)bs,_GJv!or(p-I-!Va[7TH|xBhh.KgUIiymfq;BRBi2zSaL:i.;uqlp^%D155u6F}v#vL/*kD~aa11j96S4?eQP%1SEn0q/n@mb@ot:WKQNJcT*62:@1Qlt9PdNFV?`h2q3_lEK)8J,sPJFbI|5zKsa+)VMpb*o,pd0%MQ?a90p}q?yg^8kQ;k5j.;BfH}FBI:s#A6Iacbw6l48vRx.upY#5f2Iv/L3u/fzbn(-K`+bswnv71sG4)l86;m0~Abz01*N+7=R?^WfTi!=3y9SF+qtcV-m6Tv+*291R[r5oClwmr##(l?!AEX16C#^C#l@t9.aEX+7a/xG,=hI.rBPIpWbpUnFYurCFAzexp=}QoGOZ/H#rGQLI[b?42UCu-pXMR(NwEQGXPKpQXQcTk%u4?avJIke~%i-INoHpVnE4KHH*cfEehd_j/6CFoyBD53CAOJ^CnaXaHS/V04_`|HOqrG;G[9+R73/AKn^9xD3VIlD(*@sLakya90yMruH=whta%`IW?kEc_Fxjs!)9B@E-G0UxXc?OyRghF9~.hxf1%cpjh!rYi5VnG1rJa4CgG0+h?qFx,,=b5KhQsR=#W^cGyE*1B|;#Gjsmxdg%G4*ck^j;W9}bJaB(^yaahI[^ph1i-e=cIyt!P*lQl-o4t;duiHa+!k.+aEY|jFdNj/qnNs%~Qry1mW/h(tuQmi4vn/(;P2xaZKl_0sY+/Z2)s;[pjSPc:6TzSnKc?H9ajA)CD(xXBW2[EHdM/Rbi7Q#JEUNIfX+EX+nvS6nf[/xC+5QEB/s#_N}Hl3uz(IJbP`DJ%mj|m1VA(8CId(F/`WHp(u.Q*-fFpNXbCG!/@6U5yNo0v%AJ2s=4r-anGVMCj8xN0s:5*wRN!fUQ/yvjmJ[Jv30W:GM5:,_M!atAriVwp:}fZt;|;NWLLm^oGi!II-IZ3o,FVi^MA6c`ZT,:_.y31ZI5Iq%;5^C!4RJa7ny9K*!VT/YVS2:jJxoDG6u,uk3-s*8QzP~zejJcdBWu*L,OPSE,rxMSRkZOE@C5PU#k37mmsiHou[WK1GFNq}5k2NM8cjkw_8O`/0kVLH.QLHqa/jv?lF-g1+On8;2zn;j#-aEA[cr-og~Vj5+~N|7,j|D-_i4deF+Pk/*@k(i(!a@sJ@W*a_%BPft5@A(}_h@~fiC(CHp=YH2}4|NI?;HSoBO%PKuY86du0J9fR8jVU)0aF7w1p!1akyGBI/n-kPn_iN*hKiUlP~GS?3grmcnf.;j`SP.3@AZ6cRZ|i~l|w;AB?*k=Q#CX~Ra8(+!h2AV*c#;S1FwhZSF0gSQ9@8vD^nvw5ERi!)eR8=RY@?+5j0R#H4rRBK@k%L6A(njOw!XqGc8on1QNv%M8y#_6H!4@OEo0P6A=+4l+#kt1W6MNkx5XL)DsXzOhinPK~+@EG}B8^(p61V2OEBWiYC2%%0umhC/Xs#zZ[DE24pS9cQb`NYs*?IT%Bj,X%p|bLQL}3xC1tu;[srZmof?kQpzD^U@X,~xMwpO3poIGo*tr@5l;,``IaLjUEBWn=y#uC@VQMn--bt^5t5|};S_q)Lz^CP5YmMeMNFN~UVnE?EoW_BuQ1Nl9x3qx`}!SK=K;P[_Dw6%N,2-~nbMO;S+fh)fU.DG(@W4Sc|n`Y^k#M8nU)`9`3El`;t:hN6DuGn#3zJ5(-kTSI*z_ReL.=q`+e2w#!q*K:@J(#h7;Ydvb_w%0f/45(GS#~@B8(KcPZInuzlD9|5oAa55FOi7I;1!%ue=L!.bH?-njiukg})Dx)?[wn;H~pvH+OlGR%}sn9T;sG-k6}HE5zDupyNRZ|u`ER7%0YlPiVH,1:Y8FmdIsDU=L@5)uI;#*79uWx3AoOyF~2aAwI2h*[?F8%Ric2P7Cq8zD6f;i4)*3+_5`lTG;TO6m`eIT:lTe7_8=,;O}73?wxf`pA._Cb0.q/90*o8zr3lE!eUuxjDPKv-%n~e6wM,V7|4tDn~WLu4-YbIR-~0XOM-F#RaZpMg5+!)RZGbMF7**tT~ETWED}7?J%6#?KWR?lT9?K6!UYh[1u0=8lIf=_=o#n?oT}LrLqX03nV3L?:7RqktiiF3SevdUuyT;J(.Q8TG+r}[;?^Q9B-}i;,y4E%(/rCSWZlkHDDc5baH.R/;ddPcCrsR;x:4o#DyO%;Sm;KR)_BAw*mn[R5/sUU8.+c-9Vw%wPt~(*bp|F%Yr%,4)cAiK)/Hd;J(XrAC70nnW5K6aXK@qW4TAUf~BBI7pihQ_Q[LkVh2b/jzxq=9vt,8cK=dv4QcTxjdiC51wC~JD1aPhhiK}8t1y.j=f6X}NcgoKh(;%yv0:+QP7u)PxLxs~?oF,NnMu+F+(?EzAgrkAL@M+ifsU/f-h^|:i?hmC5!u|BeCo4+0j@j_1K5riA%Q^EG?=l~`OIa4p`.*7_~#/[Ssz8d_b:.WV39qlLO|A2byOxQR6,Y81;=Q?v#xgY,6e[3yI?M)j6zQnQOWJtlmJ6LSAOrTIC|al/3Nm!=X^_Nyc2+qdq%[(Wg10iYN;mhK6+zIDV7vw/Z*T_q)m3zNgSkNPLrJrv92`jEIK(dLZ`A!nvOCnEcxq[HaQwZjJLksSdw`o48*pQgqK`cL.YGK8OU|cz`/,A:bgO+7A1@07@O|#;t:}K6xh_ry/`1MSusRUC8cvNr!=aQFG6.dq0X@wncSvZ7rj.CNFFoM4Jj86NrT}In+)~j#gg~8j-MN,xu[Exw+~wq;Srz=P`xlTODO7L#o~NwW?==1GGM?)PWO/5#hW02kOyTEdVt2r;}ETh-l|^C[M0Ggax`nPPWim!s%LI;Z,pVgY7OzRFf}4drg@gafIPVOTk#rO5==y7_2YimPfm-Rdco.Ah_1TG%joNU4!Z~A!0p!qw.Rq4-+S*iMY9-t5l[OxMwfO3_p!y~2;.^Ck:1vG1D!dYV|q4NGa0FFW@7DC[##ODjnRmPXNhqeI|sO!98BHNdwMPe99XUG1E/;CDkAYfXpYq}hAeMPJ%d|4t3*;YGYIfRvBarUwPj_VeSI6uGjQNhFmk^;b[9`PD03SL6P%hGy7UCtzP*%k+~CD@-+GWQP5Ig#YA?0GUD8|ytwgpjZP,duKtK.5OuqezcEBxV-!?aJ@M)sdAc)nWj_O_LwGn1Tn6jG-:)*tbDG4dVbCZ.amu7EQIWr^_f|4m,E22?.3)3HKdDiWnA}ey}xJjy.WP*6As*^Cy:g!GX,px5^O+d,nMVxGgDh1HDX:c3zl1Gfx;V/7RIaGj?5^9?jr4HqoBsE|L/AK7Y3YUeqIU;UT6^fWs1Tifh^NmEG31t}IX`B^D#}fp;Ls2^j(F9Y;bcD4}RTCU}Eo%cj4ZRSl6iVIU99S83F.=X/K`.eDY%u0rQUzElVqWulnXP3MTSrndR?-v!f?x?zrBXZ.X#!1YqlZGK7_uaaom.g8-c.t=oDre~,|8a|kl[1uEosGubxLd)M9`anB!?pmHt(HGSR.%-WNI`6wkK6YHRMx[=8*,7pxBk5x7j8w!rL,jfCZ2;Wr[M~Y6kAWs*3`|w[4t8R2[?dfukgyL:K4iAr;Mr:-2n%2Zf9tLpryx2N45t0%5[`nNv|8EKq1L%^=2bDh9d86*_5GwY(}DbJ/^#LVjK!Z#~#+zjZh*y|aNGYh9CbJ2eJe3C85dZz9dRHNMSt(i`Y#,jivwCJ3(7(axMaZLbF[LB1T%BSEE2bgvH6N(U||2fXiyM?xd`3_?I8f=4aG(^AyTHMbb3/sRAnwm^rFoZkHKy2mE.Y[-BEw-qXaS}c+@C1zfgI^E?n*vYfsH(Ty2I5I41Yl}KQdUZSw%9GaOJ65jHpn-|x4Gpqqng~e}z@xRHMNxHnpG:ts[NJO^F`*L.VI@%:zQ*E=sAf7RA)?YGl#UscjBf^*d~Sw?b+y+7hq=}T-Y.:vLe0!XfFdIZBO.?=jTv3#0IRoa%fve1R|H%Osgc@vt!Pb(,gY(P%xQ2~21Y:669d9FHqiq_dqbc?u_xcafO24N@ieJ.4,1KyFeC-I^6aCD5x@Zrp9vj1h%%!h#0#O9B5YplIp`B!FfMO4F|LAd!vVet4ndM:P?^:n%Q)ETn`Tfb2u31FmRpaWgt@uf1f/rtOe!0jx!QpE13U-76CBOClw9F5cItM.8Ie.f#L.gG/4(~L0o^,8,8D8PgAPp`q!s1TY.5L:wp*TWcP`/IwvgWs?(gX6L8z,yBnoWUIF6V?f!ZYx_5%jxG;Hn+e}Eq2M@Mi5*NWgCC?D:e1kmyWbOfkS#E?KpDF9NSdqdY}myMu._rRg,-N661fu%euNP4RA(x#2WopAlBln?|gNJPN|@e@yR1py%dYhsl,9!D|._S|B9(0znEHHq-N3t^?ur5xBD=F#E@Gf#M/Zd|-D[DQYC@MG-5=DxWXst,zb,8FDPw@*+(rA1XuQ6U8DR9:.(oekmNDG5RrSW=Qn8|1xb5S9kH8[Ge)th-5fedi7WQ)dps?~?ehZz:zedi|85KKOUvDM`zjk`wt/Op#ED0aFoMmlH|opwPPt9D+VeZcV8TC?jNb1#BwVv[/bB/w51ZYjo%uowz`b^rCyh;DcIRE)^i4**l2`uSCBWJPn;io%(iB5Q!CR;pf3i=/OKW?;Dtx4[WK.?.K2*vi?cC#Sy`fy^Mhq?0dX^k`j2H#PjP4W6=4b@l8/~65+76,6YMvTY8)~xw2KJkt`A4r_XVwvxbjo:IA+Zo7sW7P#M%%?y`IHH[x7R67#0^bBl6F(nz7qJ7a@VVG2dk;:qRQs%EOq3Wj)9G3+LUY_72?1QZPFSe3RhvoMJXI5[vIgMr)v9Zsg@D|`^XBqTR6t=3!FG!N:Cr/.9:#1RGnDyWzuYF/|Ukmf!z`j2uu5y)^.0*%OSPbW,!l/E2ts^qGM26(t-k.JY`%/OW1OvQ0M2}3.}K|SJ.;y(5^h/#q)VKC|#[)VH3C#%2I91Wf)NP%~o3|!vJ2.ofMNoGr00ilR~E|KF(kLE+=7tivkuew9+aL~QU[l74+)53xx:N*DU35Nks)geky7q`CJ0p0KQ;B4_B=,k!WFbn+N|L/XBjuK.KQ%*x[CKBY86GVR;!m0+=234tY7}g~j1tU!qQUw8-m6l1U*08M1DVeH5Sdt8s[h(X[h?.mqMNt78vE6DO9Z!SNJTXA;l`7JkuT!yb.UNyi`6v,,s#M~tpW`hn1PC8g1JCs*RPfk#5+D,f(K(4v/fBm`EWbH@zNi|J5oA/%DMIZsG3+2Q4g^t6_#/Ft),i%%HOFAM?k0(}#s)yqif7S3tenSQaGHy|Lj@KOjH,`Xv75Z;l%gjSLUAKJ?Bv^TC2~M[ofzqMeh/r}WcbPQ`D6E}%!WsZ9ydg!zdk.C.,,q)uFXoJJ3;MVyaW6y97EI8577oa6BA[g_)l(!+bCGYyG.ldggszmOWzfk:jgsm-L@c63P^FycN~g@+f!yl8Z/dff%6bJ4E-)mIVKH.8F)VVNIkF*!TWWWKF^SD%aqLE14eWFd@4Q=_=QaoF##b#*2yGLG7wbAK%r,P!@,s;!Q;=a_hJL-B@q=tOhg4RgC#*gl!*F.=dbkpwX}B(5mQJNNO-*;f-A;hJSdrx9!D)ZGT=g}!xPhcu}VIrsjdlwAF@Bx*i.+?4Nb/`/HH|yHaDUz=BlF7`WWJCR}xzxVQGgl*c!4dNu(YkWJ,GdB*=VSf}sjGlq4qhomQgB11,tlVGxrtNa}@5%e0wSTE}=q,fLnA8XzJgm[/esN0x,[5k@bI#skF/K_!?b5HK=M07FTTAC%_:K8|!_x!o==)#HQnG*`T.yO_we+dC!*[yUUk[O(#=d[T/i:Ack;L~+cT(!#[V1|UQs2`xC=lvCt~,(Vx1n#6^hcF}FdporQD:GJ~uao,s#k.@JXy[f:*B:11z,=D^touSY~#rF^rnsU^f;efSTMao|OC-.[MC.0^:^:H2bw.lQEhIYZtH}CCULOYJ4hU3WUo70FM:Jcbj`T9jWCCDJdH5fxfLG|c8:Yyns-fMd|U~!`q56^h(pcCuLe%JeX:osl)cu5a,zsk[Im[cf13yW?`j6tCT;DM58`Hm(B#Kg;gj:g#nx*y6WiV9jF2ighA_JfY}fOG(UnFyjFh,A8-.A?zHI/aN5rw@(sy5WNfiNEmAUbVN,v*nxN9ysGAGQW2,6ln;SEW4?|A}SvPLm*6uv0%(:,nkvR_W!I3[sUeI5T/)ToW*O*b,sY!(WA!,hC+Qe`5H7u06[y8_3ruOP1lUq8v_[##C:vCgWjEXPSU=iI-gs5p15gX`:NpWgo@jLmhTP[B9d;B8Q`ewGZki:UfHaa=I:s;kpv!Ksm@DhE:?WMx6,f(!^C_6NWc*B9*hk.L68(!(^4eC8d}#JYJlG1je=q=%aHpj;c%#Cn4M+O0B36,U}}[TXw`[gobAshxz`/I?yLGh.g9!OlqyiP#PT4Paf:mtgN6nH6_zz3:mYKJ7S(~?7[r0c6%WyYG:p+l6FE#V.r=2s,l@JpZApZ2Mmez)Ru+uKUQ`TM!7C/q60Z;=c=%zkq7j%8cyPS3_G,Og8.:4-suxxm;m;d:ZLF0PI8/,,=Ewqy7?o/ZQj.n%TxN~P(k2=l5aI_,jNem(yuZ:bhg/r~/T@NG-HM@Yey6eSiSIx-BtviyK|/u9bSuN2,DedN5aW(OT)Omtq9B+++5!pcai7`m5q,j}!.a.ae987YNyG+l`5HU^E}(8Zx`giB^BRf|D)H?OLctGDU/A|`/czq8!ux*EkB_^3r[+i:ZYRf20DK~k5M%_A5Ym9)l:h4+iV`L-@Vpp*zw-Xg%[ih@KyX9;o)Ptj[yh[V)ddkPNSHLNF(k,Y;.:r|+8Pfb^b^Jt|45(;5Q1V7gry*1L+v;8Z!fz--@4/SVeV(c@~QUTZ)-:e`3!|;h6}|CRTM2XWC-+l@bVWPrn^ofe9t#`,N6ynWA}+!57X#EC/EQgHZ%:=QA)HSFa;.o(2DwS[C#0MOe8eKQ3M1?/.Y9VQ,S?3fI,oq48XxuKJ(gX(n/NxeaQihMKX,Un1V,@QWH#}+`)2PSS1A%s_qeS4xz,XqE?1sVi+JvWUbi(Wt5V_!6i.LNhHAp1z@?1QWGqsnVAw~G8p,L?Dw0UI5TE(puov/^trFeI9@`IEeQ-~#mHhfrIMt)W=elQ?,g8N?.^O+i_[xmzV9gJ(W^NU#oW43s7*bx%!(?~#|wfkjz*znnFknBynANON`/o}5N~0ugUiQpwqnCBS/2n0)[Si;eJdMHGt8g(B;u[rA([^HEGaq4P.4}7_QvJ,F5vZ@!kHneN+5~,6UUo*8XaXw79}K_XkFTC7.hP)|B1u-|MjM+4rkgxK;!f2K}-~1u)F#t;-PY|4bw1vxX9zjfLkP!SlY`f5xpIMj=Vp:ayf61^ykQdqYcQ3x!HLqs#kO-:Lvu6h5/I7xavH;J.C(u!bnj.hqh34xM0pHzS:t)8Tp7-cXv5nd,r6.@Nk|((~}W|^c[~i4aZo^%bGAxY#:*qZ-!}}*l7)CqrVL9YmKzysksA2Gq?^lF_op_cUFGC8i346Bu5(nNE+^eQ:R_zI?/Zi%?5|r=OB8+ZH_yYvAvxdz6`8n/}qRrRr@/cn4*:L7@`QHrrH:|JxMun+|fq3+1|u^A*[};KrG^N`+G*EB#py.!uN1x@OY*wjADzyMp9@=%c@n@8UsfAaW%4rWXz)2R7@9h_-*8ZqeTeJh.yWfwGCBOG)aVn!dhCv|3XH[,~G#OWgOA0X[8-8Nm4q;9SA``b/Zfw4mOK8kSr.s=2%U/!nwql;xu@|:hEE;loc3AG9(4:sbVKsS0s/AV?:a;FA8:Jtj9HyM5y(O7C?;2Gh}G?a^c5:DvoLjEs}ylOt~.|):#[z(nFiP/PH-IYmkc~i35eI9eDBH?,lRIj;2HwOqeO1aCs[*8!h0))`Ev3p-cqQgJxvVRufn3[;hvv!!z6KJy`e~[Q3?;t0IPw^+TQyB2Jw022k7Maq+?[Ujd*gV15F5OjJZAB.VWrtVv4bC/K~24Puyqq6!v;H8hIS3bZDIAmuQ2sBlF!,B/_G+I9i;Gb#PDlCW^t0S[_s^?}s?E?Y2?.x%+7qkN6#V0?/Nfh}NxNk=F(u9.HP[T=0H7:B=bvk[}AxFR|-oQSS0g(x*4N@`R(_iI9NDrHIOqZ5N(4R5-ba}J0pOrP`4GU.+-0!Bb6NKzPOa5^0_KELe`evTqa?=Zy/3~G|TlaZL[=|I,EhHDf(X(E.+;`eXzecl.4hR;RddpwLz/ip4a4-AyMrA`VXKm`B+MIsnsgdM.SB7.moCV/c55hZZ-`B.9jLq~Z7a!vv1w9=zpv@pEc+uQz.:1@zPx_w1l*G[#1Jjj#qh-u4NC}i#*DA3L2l2[mnVfooR*l(V:uC+oY^zT8h4GD5%O)D1=Z|yn|?+_=~+pixwH@U,MMKo~sjd|mVnV1:I;|qm`!!rhfp`;H.IKaiK%8VZf9,nn~H!lV_Cimtc`pfi}ER-;iq7q_Yl%xOHCLjWcDm4g2LSiS@W);Axfg/i9Oo:^3aB)F|g9!+jQxyeEVTK6gt}rw%Ntj?cF(aRZYf/aak%TohEM`c`VVF|2Sil%Ec)HhkZmVco9v/3e5Y;X7!7_Fva-ZdbsBky9D6l;|d^`LM4gc=^|C@@haWz3P4J1GiR5ZdVd0k[?A43mHA)o[n@KIF(6cpvqK7Z[D;w3@bi4d.OA?eWmJ+EB:i|yw:rtau[5[Qu}Mn.nmI)W~-y#geVeZ6%?9hdw[#8qoz3Cxc#K3)5*a-8r:*+ABx+Z2W5j=}z*Q~?y;0YUXhS7HC,Qb+|xmsB~2/@bV4SL^-3d|(uQY?*vK-EM7K%Tzo6j?Azm_L+cnfesLhf|QtueFSAg_N@lMML/QP3H*TBz;Vmb.e/5qgF_H0K,u9o%_j.K3O|V?1.8i1iS6/l:)aikC)(hlk|W~Cgb[2yg65_Z^Xdkc1A:Bp|4xL@Uq@Z2zSMrX`!??(VUyRMpnR^2t!tq?Vca4zPOR+eALH*osu:EJOehk?|EwCIgf)Yx%Sk%1G8_^|P-H5bz#ngfT*JKS^ZP=-toJ2-f0jG9G`[=E8qM)(*kJ}l:jkl}!~7r4!E@7s^~.X,BygzunwqVo^oJY[-bGY3ZEPc)OO|9}qPooV,Go)VCJHo|6*iDMCtS,kXJOeTnvS94GtHj1Unv`DF}|fNSd#.LRSz9V`bo**%(8K=h^Rz|B+j~uywdgC(_ChH-E3z/JFwN5vy7`Q+GuHEvC?y3@rJC)zEf:NI9-|6a/e(CLFL1!cY5.Kb?14!nD|Mf!F#30I.KluAr-+O:PE2k*-3w}ZJvv1A?=.2w661:-J.QW-c;k%l4o2TEMoHJ``QSP86?a.j/-hF6:-~7/Up[:oP3eyIXhWuo[(YE@I!RlT;fMGa;H;[aOBQ8)YC,2wqi!/VRYK0b?ms_Jj9JdkB/!(0*jp3WR#NNxJNLWzzbljnb(3SZX++AZwMy.GpW0`Cng,LXw*.*+ZPxtHcYP[l;zGzL~+Mrp3|w0%zH%Fk|KEpr[Jf31K%HHsP6}8uvQ2|.HG4%rwa5iXlp/+)H[}CtYU}.=R~MbRTM=m5TWP?!68C860,[d!!i,bkXkfrN)ovemeoLx:c@}7rw8vO!}*v#*AVjA!)gSprjYIUgFFc%UUI(k,Z|~Q0@i+aR(X:fgb/ix5fv~16c@EI6Bvjor6h(11@;N((:t-,ClD16up.LTNhH#N5)`2o1`/yq6/QeFm4HS}v4Z4cVnkI_V1:zdG~/S^Sq|qaLLfAanSqdD5!=)q)ui1G^1~o#C:;+[5Xo4QsYZpN8|#@gF,ST?XdPi:ISfd(5[rEDVlgg2:WmxqG*Hq|IRTO.zT6Zh:a0A29%G42fZV!(DIAj|TF5Y(RHOow,WuQ/#sZznFnsJexh!)dhJG6`)Ck;3@B0W.KZ;5w(;z1cl(E4jWVWL+5yE09No|uZMp+OeiJT-T?m3mJs=jwaoH*iG;JYfJQm1NVQgJk*N}w)yhfggD9mB%[(ESV^(i|!HiQl)sdat}gyny}ycr@sVK#2!XISK|s1pwk~`;Q|RufwU(*astsiRg!vP@dD@fvZYcUkj`xhlmmpC9)nP(oPenacz%JFPG1==wO0=bcS:+iKGc4llPNsadh,9A|QDT1e~10*}clcN9(/WU-eL8=RTQ}yPbYtUbnpAOLt(AIX/ll;6+6gP+L0-M?F(6V|Tr3;*7O,duDYJFKxpd1BPu1e41~W#m+E)lwhx[bCUcsjD(ZWLpo%D6Ehs#Js4;}_I#PpJ/qm(;1FOmm`Z}=5W+Z3R6EPWME9Q8@=Qn*AbQVFF+F1g9%r6((DrBq.0=g9dLzahb|^jk9kxGQRA6h9SIm,DBme.WNP7P~l+Fq8|I4_nOy:)QAK9o;|DNQThtP*Pz/lR4:2-`P!GsLfH4f:[E7`!WK|G930u#fbqdnWK2b,:#gp/:XOjHq65iKPpFo8izRaGRhRM5dwLqtSSOvOM`1VW2bAhTc}s(l~FN:XxNT7jNEy4o+%.nz}33:2Xmr6XKT49r}?KCoSNPr4a8VxP?bX.i+WRNHc(jEY?~P}L(8LsYIytinu8GFq~Z4}36(g?mwARS`=P(7Os?FE}X(dqGE|c@DjJRV4},Fm3?h03RD63RIyYQQndC-=r}(o)KU_j2nFelldZpA|`@?kdSu}r}iWc):bT;bI-r~,z-BZ@^`?U1o^/v)G3K;!a}`m#S2A1nV)?a6u}t11_Tc,KVDw,l)SYyL?,D!!g?Dd!dp_,fRY0A-30dvrsNTYq.DU`Y0?;V40+0NvK-Rf*_/oR3_yk-*5(Qj9Ci+m8zeZBhfJ5t@,(;Ys.Y;G#o~_6=h%JdgZ~wQKBxn^PP.~YnoiX|B0/V,2BJxj#3CHQei,GbJ2`AJWtPaZ#zPKR9smZCa5l1qn2VSb4E(|8lfr!WqMts-/q=b2N)x+SK,PSXNwmZZkBS^XJm[hO:,=gCGJZVzzp3g-KWEt*`C|LSc/5qK1quEMI,,.y=f(NZPC=PQE+Ih-*%:.hG!sJxwWQUCNf^|tQYoxVJljrWAzV`hFwP8XbFuk:f(J@cuhaBmj1wrNP*l-m20*R(r3%Eq??d4=UdZ9WQXNeGfX.[Uuz~j0PL!(rok~b5D#@D1.RqI`8uo|R^M(XoEmkv*Avt)R`O;gq*p%=QF;_U3lXG;yV?o1%i1?H|kaOV:ahqA3)QpwFeoeSz6,5D/lDiC:Oxc._H+CNxqZk^75^GkV7^WGYL4E9HKmrUzG#KY%Cw%LbORfr3ELG9SBoZCdhgy7-:I}CA2EbG+IA|)C#~AtGp*C}4R^Y3Zj7`opxI},^3MPlR9pjH4#PQZWp~prnKPA|s`%(jb#bPc(l@K(Bv/N@,)RtEr#MA;qaHXK8m%}hkh6.3cfAw|m#`osWKOUi5/YeQ0@|G7@DWbt+b!lRb,DUPc))+y)-ZKL`z}N;%[wX=k2|I9Q-5TS;tMfBrB(,XG2@mkz7/eH*rEc2:wlJy@iBgs=G|^Rp?#RXTH.ChqFB5wKamSi)*A3~;1:2ue%:c3X/9Wl`tg0xW[d0AxCo91r,%kvUDB`@vdcMelgW!RV2gT2bo;rLU4B=7uoD?|l,=Qf4Q+S@6/e`P!%T3p2q=I=}*da(UEd/b+6mwk94LIEOGp.9nN2R^y=xL4P`Euhyv8uQ3-h)ZUI%(W7LBZh%ERn^`BafhFkuP-Pz@6dTH-.-}m[#4;S#t|2R,?*[l4PYEjHJs-Ad:3DTx0~WkdZvGZkcXaBAIQIy5V)q9o_E*q[}L385~KD[7-!nnI/*83377HcO#v|hG/.uVWOqSj@jkT%DGQa%/o_)b32L3a|1acgSJExW)-km*v-P`KxKiSuNAbc10ZH31S}X.l`:s8U[0)c%_#vo_TQ[l2OJwujS?R4=z1.C9!GTkc%Y[zrNT@w49?|W_)0VaQA5wYPwON!Jq}aS-K+|/WKv;~pFsbUB`LV,S:8y?_2Me?fmu[OG;%p-Zn_qGF14_;-lTDBX1O*7.sNEph5Q5DBKoCCO0ToB;-.9?:u~3u@LwK%DfG:r[j^%a`S_#b894%ntqQ=23~Gl.5t6`,W)Kl16%s)O6gV)H:fLQ_(8/QT2?4A,nkr/I3TR3O.Ui242IR^tz!ic;a%6urG8y[v=EqTjGT919ka1}U9#-:3Cb[.u7j1-Y5*!T#s,ghP+X@xPINXIS9guDvL.edcs:pQ_BvUkjr/0}Iq8yU`VwpttWP.j=I5-wj3zd2Xpim5ffXR5W9H*@2_J?m6R_CyNY!7hoJp^zb!05qAsiB~9,*#f!Nm4-*YcgOX5W/2Ux..FX;Po)-aTRp1FLu=Mn7v*n*|TTnzfpN?o3FaWh_hr1AY7WmBN0N#.QTlR(eML_?eY`JpFuWvxF,Natc^/y6cwW/psX?nEFy.uN+.#z9;j5H0-1tLe`9_iZQonx4E%=zc}xBC_8(3vNSIr73GM7qQ.Zmq0*?hj+3^GFf+d++ndm6@ZTPqp,G-SZgu3Jf7.THnbWItxG-5GPRS8,-TPAo}w7z%9w|cKk7@-0;.k^ZC^,m/l^y?ZNlQF[0uQZ+j.@B^CtvpyPz}y`E@,Zid5aJ%iPL(~N^my/PU[g+QJ@[|+7II^j(#c@|60F6|.e+B8S(%Z./SS%+z%(Jijlr;UPJI;PalpVF3K~LK4v/}zdG+;:/ON[w_U*)eD*omXe^_w+ho1n.iG%GBvIhwTDq.HuGK=6:tP7Mre)1oqCMI^_b|A`SCH8G_vn:aUrhFmw`02iA_e.b=:jH0v6j`w7kfiy=IQbsv3U!815hMXANObUkMlZ1SbPq;0|1YOqmAJ9^L8QoCL.yX/q5~swl_@HeFeo,[0!u3@GPDf9hk/~Rqa2`Mj[FLcK@jv_,On*etLO(P9YqP+55#`2YwhmGk0vlPzzkD[.YBl?v(~_nHon!Am!E|~*(8vb,LwqUF@D@:df%S;-f=a~W/pn%99%0i9k!VZE+?^WPynGo2k=-WRUD6-tzCl`am+_}sDWToA^rpmNkZ#?rq.HC-_tDUW@cujsuZ5rP02dTHdwjv_p-,EBn+DvBgIq|5aCrKug,xmjTKYs;96Z_pFnnH(_Ih3x#lP3w6/_Xw4/LqKr/4NA5V1qOiU0UEEqMwP73bR[n25tsuL+X3Wz}[^P_u1qtjZQgz@,G5*m7q5(+8PxZX-+Vb`60PVkt:Uk4^BMyR2}TPo_h*Sk5tAn09|6`OMnr%i}M?+`nbdcR|@X#}l75fVvI(lA04F%P;j6Cuc|3KEr|pg4rWLYfjGC[lYcqGbrlD9a/CfJl.EW/%~1DOPHN2m*ymC=4)C11N_Gx_7:1jO|E+M=A(aXe4_%^Qyg%sSti;acynh9^R5!E=Wo,LwT_lKEB^h.60::0rc=Vz(LN*qOvfhnE^AXcq:!;?:AR?Ro~Bm-2v|t1|xbtM3lUn,Ofk3,t3+gbBxC6o2QTy#/}GfF~CKN5k-WB.u^9[7k=}Nt6il/%9+hd#od42gR+3-0~9qt+AZZuDCCHXyFCy|1mQ}(7u-9Kuf(NskaS^0VcNYFzmJIj4SM#99^sAu)%N:I0zFH_LrITP9}i`#%f;RxZ`nBTAK^.?18NUS!a5BgQSTR^HSEp~`~EtE/E7~^KI8~d+!YlH;XNog!:dIlrgI-23Z47Bc!D9/Gwv!k0}3FPy%FIQHqld1N`QPwU?BaH_WZMcVc**Qombx.M%o?=Br*sq8Oa(4#-j=kIUR`WBP_sjMjBA0nF[aLs)8AiVx+2opn:AFl`52iSpp~`28t4aih`=CiCSVLhDjEvq-Y`_Ac!Iqng.}rC7[ZFh,U#0A`+Pi3K|K9iGm#/5r`!bM1d^C5=_x5RHQ`#MHJ8x5K2@t5dWghIh#03skr2!YyD0fXei*MkaUkOV7AC,BP1RKnTWWSLu!V56(!i37S3zeMuH_My1)#oNGKr=ILHnN=Ol4=r2_DnjPAF%apmMJDMYggj,oONXJo-bymF=_ND82)Fqi=pP!R~[39znG/bdcO!NU~TM8t5qQm-63au,SA;JCc(=lQ}L*mM1f#}DXv=!UuJA5i7cZWT2TXa(%4+d2Df%+5~)u@pjz0AdMJgpPP;@XXDj3e/NvBXDL4R)|TEM-@Rub`W+)B*|HbqZ1:Hp(HA}TO6Q(jbas)MnRJ^7O*?o7ju!q1E@liD~lX6R/FiGffR%zlNT2pB#P__0Sg.JauqlsIR(NwnuNP@*Z~~R!N7:ed)e2H00xduPARiIVs=b9Ib3i,i2nf/syO2fYcPU_RfAEA#xP_WG-2xo1U|)=dQ+#6+pg,uL.mZ@(`lg}4/*R^Jx}4K.SIF20%-74vbQsmQ04_rDIrIvA@*d@j%I.l8v(%,iXUoy;G0PTk|^GW9A5uocjKfV1Uq|fU)1D+,@W!rqd3506+aI`p9v/aqyiV;_-)q-8-dC`dG0h|/q/C%QZZM_k/-xlgoB7_G.2@//wLA[UKBTe-+vC.,rrw_LEC.7f%xg79=wU.?my~aOGcC?W6}[5,[Bwa#-qAG3IPGG.T-V;Z.P3cafiXz7#TxSQ6(OsfrGa@(S:5S0R|5,I~U:0f0^ez#6UmLK[A}tMYumM-TO-*GW#/Y;2;#GL@fmh5xruDW=@3s-6:FmNDj8LZ|)^0W33^=f|`NUJVCh)Gm!=fkVv#4gwXCp4M[KWRHUOEui328m4;/37(lp1HI__dh%RKuGS~}:;b8;.m0OI/LCI}#EFd|6jmIVdNeovbVM@3-r4XXvS28P05kmw}RZ[+|I9M.X1d}ij,kI^3BqYfwE+k`Zt}YlxAtR7QpiBaoKx+(4,3%k0gmXy%ZXj(O0_`/h6IMA1lCe_KSg6nqh*)8gn2hF=j6+H-2n8U4Kor3%OG1SZK}K0L:yjE~Q3,j/6af`20M!6Q08:qRloV7zfKouiN:~b^f_QhnF-97GXl`FqvOaV1=FPtnd~^@i27vRI3/rY?:O!;Ti6|O%n5Ls8ZEHiK5[t3FDX|,)q8KPO0%hB,zbE!R;)knh?%jL*CE4K@d}T`!Masf0Rav[;/!`g93I}nRFdndx2PIHXBxO+c13D4lG=sE6/vKkiQXa?(q?/MC3:xU_a9H|`tHUUVW[D-P5C)^9K6#EIu=x;yz-,5g@lgH(j0^03Qo:rd7IZRWz/l4ZMwcp.v^rg=g25PJ3Q995v^!#WM9w76bDPZYsajzO_+Vqt9UA`%b+_Y(OV8e?#U4Y)Bl3sJ1j,mU8_yhpHEIQ+R+DnIO%#*|dnCfA`=rM+3XIIc#EGhdBmCKpstSz6X*YEMADo#)6mbZ|%EWMR@grO/H5SN*TI16l8pRZhggJhlXg2zTA2Apmjr0@yq/,yD@5gc8C/%Ie@!sb!Od%eOeF|K}Hvq/^M6?ti%wibn;O0yP*7f-`X11Vd*J2R?HXH`ifHtNEsbzA?h,[[LX-I;`hKj7rV;m-#grUeOVHYGOWD*1jDiBG5in,q#Opt[J;LJ#YlGB!EP?KN:C7cQa0fDk2(X#~94v:S~a3R15Y)uBL5Wk[!IEL6pNf[R=Y11%LWR#W|MnthunF[gKoW6!)a}N_8?3X:8G2[^zm,Zi-B@zcJgp`v6dyp:%wgPDR1KOZMlhsQQ`6IGYmG#Jxv:_.T(oI43/u.9f=vvfc`B7NA8Jt~@rYaapLa`Y9u7t3vD9zQ0`LO1#i4v9)|F/:KL^Ox?5.iEy|F./CvjGf3l+w.uP)Zd@Pz6L(7~o(N6s,-@G^sN.jSLYCi,b80QUsGA!Vi9-_/+1[et/v?T!^P/?m%n:aoMoYZ12jkEQs:M3=}^Vz|u:4z6bYuk:d}[Iz`_NT?h7_=M0D[DSxDlk)dW4X(Ue-gA@-hn-xSdf1UnmGM+!,Q%/Vuy2FGPW~5A3a+G3lvazcoAiD1`%z%QTIG8qLj2O6OQAV-ef|nCc)g~#Bq6lgl6mZZxf.F(rE#JBodk@|ZBeXsK)ja_TN(4P5aQx`_lD@Od^F}3zdUp/UW}zyYDLoJ#:sXO~(*J(@6yXBUgW[/,xBOQDF|vuzZjbXBw7`HUb_V19bxe2(A;L_^z.xDYtj55k!UrHs%*hEW92bM/hA1YZ*V@G-%rwD86qHo~OwCg;P.|Qe6eSD.u?-9m!i3OIL?3[hNT,T#r}8^cq)!neL-RZ,iWp(wbUDVa!gc|m6VegrN^9e_3KF6sNSTqG%mcbI2neYd@G;D_27K_q*qE_Q6iFdM(19FcIRsG+S%yfElaM1=2;vS2h,smXVt)!^2:T*RSs)^*f`Es[U}Q@G%P4SIm/E;l14?b%f;v0#:RQ?aKu@S2i~z6sao?aeOWs)~L5PkLB)^Io6dG:!#}HeebC!ftKOAz`Jw03s84OJWMFj;e*i#?^fO|`XEeKCh+B6EV(n-^//:+rBJof?H+R(6/%qvtp.6u|10oR8nN`F`TIyvhDl5-;BBjO:WNCia6Azj;c!2[EpP^v.Tx5F|jf+nhzDrtdE#WtIvim0yFyVni#KfmU5(EMava.vrxXLm|N[^VQHv,K-n[#UE%NEn2~L_`W~^}zEu*R`k12j2cO(vLbST~sJ?c/PfrvFJJ_f?5Z6K:0b;9Jp~%JDu0-faj0uqNJdxf|jhpBMV~CNMy7XfULqWdO@a0n?fOhDoHe|5S1XAn1Pu=iUlDiSfXKuBM@rF5u_*z8qtx4C1qIV1Wf^+.KXz2_;?xmsB:%r@I.(wGUUNF!h#%x%CKgj9+ON2!lVFDVB#h/d0-Diw78-|C`jSTVFalHpiD,;!BF#/70=GZ5WUHOJw)(:dF9~xz9!uoUZ%CIk?EPRFtBcIZNep)O?L:xfP!O!D_Wc|!psSRQf22cQdlxDX=Mo%%Qcuha88rW*~16#Mh`#qL-(LkF#?fDurxb`9^~`Rkk%gP:b6([(?GMKN/MGWn7aab,bCR~`5YzXMFTQWO+:w__Fxj:qt#I8vYxR;9g=.)[Fj_g-54yv@5YcF=yhpiD5VG_E62)MiVA6(iXK3ifz:W-e)#b=nR*|:`C-N?mCgN3,Nc7U`#wMjoY?^FhlwLlo=?ld[r*o(5k(bJ#uP[g5*2=UEn:2qsO(@2kuS;)QlE%E#}HGNx@j_2)?`w8UGwZt|0gzVco2_br}Tz|d7Ak4ic*)z+x0?UAT1/Kp!=,P6r4j0q`-jIsSMNsiG`pg#WlHCvyV@(.sbdPOj0x`N/=DuTkH_.`|H2pp8Q~*OyQcluc7)G.qxZLcA8G44p_lkA_/wvG~,+v^SWD-:#i#!k@.;p6B3Em@2qa?CYE^y[;_0+eq^h.@ZfOufxp-91o*3W*0WLr^I(9+1rvfUUit#KVxV?,?lN;f!h^WM3N.%x.XOzdXHo?D`Fg%y6Bmp)7=HkAhFW=!vXcrogh}~-J2W}vmJ%IOII_99o?s5VqhVf3B|:r:L_y|Gb0D}PaUiLi%MxwMCX!Il(3z?_Qej-2NV7%bRCvSf`k`@5IUuLxl?},R5k5mGiJ}~Z0/xQg,sc~^8;nlmYt6vX,*.u02xQ~Hc^HGS:Y32tnu2-0e)Hk-%dH2QMpOC_se?nZpnIm?zEeUPK.fQ,sA5Z0G|AvGL1F78;f-l9V~0!![wWJYTrE?#fXFfo9,+5*^mIy*.9MH0JJ?x9r;mEATV^46Ca/V#t%3g?3R,-}d*+yLxtMVK;%l5%RNqH?v*(8_:S[KvB=lFoM|OX9c5lu`Y}be,v=7KCm[*8,8Wp8lXcmg3NPq;Dk@G%pypV=RM.C:L?livS5BCHZ0lAn!lsS60or,;8[gFPG73J8T:J5AX^~hZ}sPqTG[mK0I*!/+Z1LvJRN0,_,V1ba4Z[ZWGfvv2m%gA2ENEPSh-^TSX4u?EBiMC0I0D3^f-26#P?jI!rPJEoqNIy.-OCs+D`rhQ.hS;L,2!})2[~#S,k8y,:!9@EQF5;hpeh,wb4?dG?q2S.NYZm}%DF+GomJ-Hb6LJ@!@8g}EqkYzBnxfXZ(J=yml`3geFM9/DDEbl94juc[4DJD[!ib53y!2RpcnbtVss_nsosjJ8,QfA!sK.~15Pn3Wi,Dp-/)e=!%eZ?TY|,beK3R3Bb,P31`Lm(M=Se+JizKK(@kmh1X,S}i1%_y;B#b)rfxnB[obPiyO!MsT40+IFW3[-e(A7fAuNX*pv#vNi_myLF^)w-V,[3uY^*qSIO,Kaf*thQqprP^%q.U4UH9Dv3-0.XHnuRjBl2p5?GHpS)*lf|3*rRd%[X,du)7hCGQ3W(HkHgrOLd=|YI?jdrb:hHEx+)D5:B3ScmYu_f8JW0D*@HrPI;D6W!@Xw4O(Z0Sz^DpW_^0n^Di*0;9rt^~4xn2^-70/#,Idpl030w(2q[*kMGXX#O;bVM=;b1(A*5L4y-l+GzwM;t9p7/68,#.iXpH|1_EFi-L63^SVahPKpCCAhj1hkXHgLz4f#(oS4Ja9huSOa@3@E^*r!dN5%)vsEkN`[(cw/S^NK+Dg;KE|5n|Ps%P?8rMnV.y,Aqqx-B7O3vL`v}?f!1V21Q.+hF;En(LlgxA,uLnIa8UFI!rFhAk|0q4RbottTBHDD07PQ|#m)#s5ep;=XAwi?2:eH=v?,.f[6Epsd+GBe4D#0eLy/OOB3j2I8wes[hBF,9NpmvHOiXga49Lo`%8HA189K3}8yhB)335bajFK1/77@T)g.f+QIANy@a|beO3W`XhX,G.=Qz:4SVHFg,WxG^PqatFQjE5[(,f3,Cn8PzO7zo74nJOZ~GcrmV!w|:NjHH-[6p~:saEx+XgiNesfJloA?l|7J1Ta%#xHwsqV?_)!L^SzkGDFRcZXAV`B[4LH/[IFJk~?ByK};mgO;k)rQG_K5YBCxcs0`^0HEOJoT(N~_W--ry03-vBxe:)+0w1FSoJfY@(;yi},|pJjg)*st8NWu4Ff@O`f1y3*=Xs|Sd5S}em;y?Yf~*W7=l`GaGO|DMtZJ#,WK0:u6r~~W/FCDFrh-fJPEhqlU~(bU3D?g-`NF5%?!%.55MmMt0,`Gl=KbNn.fE/WVcIWn#S%49O34VHUsvL7DFGSws.llO@),y#,g-hO@O%@H_R?m8vBR[/?S/jh2r2?N3V##@JB?BW`?BpO8KH_QN=iH^qb/i0XD~AqehIVbc9e7Hq2rwGyBp:%;7o6j!v26JfR/6Yy-,~y1AD-Qm[;Bu%;`h[MY~-pyIXMTCom|gfPI|;WAQywxoghI6tZQWqGEV}^msV~PL3xgbg=x-n[3Qpgb@3U9oq|w/E8~Th;,j:d*@+aKT_f;:ep|Ks-lJkE_3LL#N+GtJ,@%w^_QuKsWNy0SvbZJ:l;?:R9EWmOO@,~kix_h2Z2StRd#EG%3oc!:^kNwh(}?-83dA_9L*J-KV9._e++W%f*`_!=w=s~2cjOpC=J20u~;-ucA#HyC3ag@TPUl}3@1?6-7(nfu1qRU9xoHpwR-J2+|OCM8/wp.9m6QUk.xbub=*ABcw9U^w*Fh5wA?x[iosV(*KHuCnmWPENp*txd5P@t@SnJqHywFp:?RDnVmfABgNJZJ[p;4JB([^3tL)%oF*.RTH_o+!vC2v4#1T.,K)u7-7B)@eI~.fnUT|bHxHB5t1ER(PilF7ioH65yU?aev6!Ibqkx)`X7xKTEh1)2,Ckd.co4;RE#8:(dXv#ll;IFwR4lT~~M?`gV_o.Cmbc`T:/;rnh@0OIwT3P_e2Lhx(.qmua)C-cdA-N4oCZ,2;AXlCHm)M^^!.5W,:SdAIqTvKUE1OU;1GuN,r.D(}2bW0Va`l`A:OHx7tHBo^qN%@hkj10oa)V-VAd(Pd1mO|EQ@Xd4pdCO8kqV/@?xK?uECq=nLjhv}UcUxmRsboYm55[ld7N-.6,UU;AD[Omg#22b#1K|_FgyKKh7ijSW@X,.L[cVYe9AHfI@gpSUai,0!J|i8Gp6#gO7[Zk-5?SN_ehYR0P#RNnKycP_|*X7`6vo|z1vS:kGJYPxk282;%sRH;qvteJws2,f5J~8AUbAg1.f,*hAIZ6XrZNuYN[.TX(?cYh=mHKnkfl}f*}?ukqugE+NCK:Ns:;~rlEBqL8x,w35p6bF=#AGWWu1,WNI-`FqCI+kSvC5;Y2u:1:0il,;bdAKvI;4EMTajq@:}N0-2F89}`xWA.2@yQIrWoP5tlzr%8#GG?fxEK|lro.,s[^7xW0#6A[UGdY9_[XJPHiX!rNEXUAWD#[pm,@UzjdF-(+[S}6EdB!z9u59Xc0!G.5,xEmL;+T//o1kWGz)78`Ce;7~RBEe#LNJx45gsP+pF/Ku52|TMol^6=(ri*!+h|(}ZCgT(!gCFk*):|U7WcB!QCJW25eBc0!6Y`(74#i;T/fpTCZ73ChQUJM_9mV)0c!yKx[maW4:6H[ei%4(o?()-(/fgFL1C;~=zP/G%ujua_NH9=B8HV8*m^hInnNT=Fb%[5BBM7ouQHBc*nKLt;3bMmEb6oG0l.Iy~)/BZ!x^T[?M6M:CN+?.on/)c@6Xh~RhyYF75-`)9jnw/Bw#LN~`^b`t[3rVBhL4l:*GWDRjCZ8s4;*m/4BV,6@SGg/J%bj#7^#S*1W^|m27o.|ye1+da9e[EEm%,=h;9U^V/D;u+K~zuVbCTyYse+VH6`+/k-fxtICA}.ZLJS`Q#zXDI#VD30Vt[-`EsXJGl~[_5`qn7@!mP.en,V,j@)``Sv[`Wz;u(Ms3aTpH2.V%H=OJ(l.t;Z=tQR-O/4q}J.zYcvb,,(trEijcdz:Z=yH/`#+RMBCyzr*t5iGnzcZC[K;Y`1sbYDc@~CGDW3m@o^PbK|#emNcJ(vd|!sQ,/Cgx^D[5=9s3,QYFC2gKJCD@pELq:WNejKt@)~ioYts@I=+;E)7KJ(9rLu[ewIH#^;G32%e`f^FyB}@|r4=5:(6ZJzw/u_#jSQLzCr1@MPecGY)a5i;1[b)mT@`Z_BR;#s=!ruxArA7%95fp_qJW702iq#zBSrQ+KLqp8y?2,dS*1b9CI_,Y16Vjs0x^hjC(MCx#,*@5kSeo:A%*OQOG^dg|F|#j.;o1^i?VZm2FK(Wj20+tua;mvjxq~5/bZ|gbEulo._nYI!4d74|7_,MQtte/yo[Wy+5QG_uODswZ%s`-^hzQF9;}D4?VQ7gkm1~260+|^w*6LLjFA3W?O4Y(HXAx_!9jeDAca_Hmci,}00;j#[#oGfM(54zQ4#DYd)d9f^q%VaLH-O=p?cj0EL:k(nW1s=x9f=dV@C5=!ayomID3PuJ)!,SG,RM8wdLWj9oG7F_4Rj%irKc1?Yiqe@m6K?~Fp4qN,+^uSCWrL.xjnluubV4WsGxYTLqk#(j[@%OCO1-qwELQqDe?4EG:mt,.-LWzKi^`*,X/?Se=hT!muq3Sc1Wn*/|qO59|UnhN%[UqBSq|vp^DmI@?woe`8qZrQx#9E6~@D1Q/hJ?T6!mNDuvkeFs}|)Z;tI|CNv5_+)p,+P?#An1rrPw!;HBCjF#|Dm*QE%6LNsZAe41Cz+wgnp-%@,4+|,|)QJc~kTRkVSsV_~NjbhBL*pm:g%[*yM~A}}M6LBaH28!n1X73*bSUn+V~P?;B1vo(vY5vCSwsUF7`}ClH9j%Ty59Qd!R!g)ot|3b2*MJen?_([=Q*Vs7(,AVv(x3-:Y}X=%HGVN`/SlN[#n1e1xVNu3o2(|0*fX3%KQx@BZOuzMsMRR=Y5wAoTDdfD+ECy4oK}`4}Ev-U5xIH/mxQ|@e0_~Uqy#jwBbqK3JC@vp+R~D!a/%LW^NyMd6_udbW%%N0-=z[Q2.Nm1|4ONvSw(xOHk%ip1.S4HC!FVi[d=kRjO?}uViQmfoITuc7!}G0CYrs^r8T`*n/Akie9+14Q546_+Uf-h^oxUi!#`5QrE/fgXspAMD^}:1*3=#Sv|qKMph;pPm|q-si2~Ye7V?o?593/XQbZa?EU.u;R0a%K++H^NPG:.C7VtFULSoY-B/ec=/l!wRrr1zY,BS~RWw9EO@H/+W3!kaPg#g4CXZ1H6TgT!AG#r83KD.ZMwIFR,R#kvGC~Q+[mr(xH7*j2WrPNtjG/S%6A5t7(WYjF5E-S0VBr4yaX?2m7Z4y9A}BeIWwuOIwxAYZIVnI==~-7Yst62F+U/sVB-^WwWWx#7AywN@[Iw10#sk0c)91FXuO2#YLK*DxdG#gAXex`AcO)=E*-p.|jgisVJPDJ,;oFCnFTvD:`;OuGPIOVR;p7n2HbR7GIUF2r%oMOO,FF}Qq,_zz-Z*JPS%b`;@Zxgje^+)IkHf@SETiV1h~x[:/-i4FW!UZM7esLa0tNvaqs%s#7/bNBmU6}S*kEyk*8uSNJ`ZuXjGeefE=*Zq;Ba:~/l8ITtwKXKk}/j6R/?;?u*a^y0}zxlC?XCt*sVCmw.#Eg!(94!d=6bSCxgSqU?uYuUX}hXhe@HLS*%1i^yqjD_YJbfB!Ctaf`Lq`2!O~EAz}bMk+%_mH0iDNlbt5*!}=UMPVz/X,qi.X[#m%[x9sXjZXJgX5)9o)(dz4TZccEx2FEj1FI~KN9?/|QHyn@o9pO_:7yL.du^1Mj7=madpfU:(Nq|fw22q4Cf=0#@B;bcvx3h:2(9zep+pc/3.X4GzAD:f_Mh9@B;PbG;Ntz@v.as5+O}E22E}Tuh4A#gPWPub3;*cg8KY8P(KAMCckO;C!b.RVLQ|[i^(U6hCV![Z(r-Rd:VWXS4KUeB?r*6PInT7nU7v!5hk~.RQ/fE.%kc0,O5L8UWl8Dr`MIe%iD+?%4K[;XKsx?GrCL}_#gg[S5[Tb@D_3!}T@OBvEsl[ua`2nqV9hjWlN^+=zSS|^sBgjl@5yWH}6ikHVn59KT2N+?-^`VBw5?B:,!P#R:g/e3:%|uHQ3APGbODl1VTZYIXEW(?LPQ)e+0p^/RQ%?!Bmk.5*`~xB1T=xPa=@Yf4XfYg;0BO%t3gnFzFzVb8196bkLky/,fNxb.;1ybG7p(,lFj)Ywm2_myL)Py1XiGN}WCKq!xtJ70WVEpdiAN@TTp#M%W}6!V+RFqUAHqjDH;xLXPGVX%UH(h)/YVQv:0Q;bR;5dk*#qcG@Hg=:ZhbQ_-fC)g(9LsBdayP%D3sHmk3GNXlSyc?4(Zwqh(EXIK%DT+_Ce@l[K30/Q-}qK7bQa(L6e9*bRoDA4N4Gmj|78A6jB62v?NKvBeECKpO_yS5-BNA@XyRmD85gEjy64SeYGu/soiu4ky8mcr`Ot2WbH4m!:%))I;Vk?%G@7sQc0wNG/fSTx;IyAZnA@kcTQy_d1jW=o6Xg,#m+%CG29_tQd/k(nYPRi*f?Te)VK-@i;7#++OCbMNf7mXdya0yz4r/*J5k9JjVFj}!a(7?zW).#0=RfsSv-Kmox|g|RNFZ*LE#6ck7;:KX=tE#r9qf:vXtDr(mMuIHWM[E_SZe;y1BDLLIzF7A%[}zI,W(GwA#)7FDsY[O@g@:h%Av%aV)%}t.`q?)aM^WIs^U[#g:BA=u7)-iij)#@HuW5rRCEQYsB6K=hS.H)zq+nLOwsb@8qZEEGZu0Wdl-!1d:JqzcL0-Q;8G^(V1gYq;5}Qfx#o;gGoZr-x~TRdAyjLICat^/[:*KX)I8|Ok^^JjFN0vNXIeW7|Wu-)+Q4.q=d*qm53OXWK#zNBoeS@m82*zB80+B;LQ|-28iL#PLC7I3gA9*=K:E.?Ju_9Z:u-N%h}P)-3CulNRQ8Gj/eZFZ~.qy`3.?k*-aM~!}vGinZPAMPs8)+/4.p+0~#Z:i4(;l`@+B%NCs|TLWQj2@sM4eLNAji1|A3sVUl6S3ImQzbU.y#Zfag+c/r~7dv4I|G0jQC;EGa/ytwPEHfp#[5Fnb!=1oAd1.hWHZccfu;`PS+E@%[?MWJcwiM|ZsUff.u);R|=*zK/=rA,IfTB3=d-~L.j*lrAl@rR#S[`wh+YL8fQ5tNTk.rf,tIpqf-JolS;!PIC_Kv=15=`vz,zB=p:)zcu2l}2f7Vp+/xkQrnSzX(G_S?KV4ORhO0#Ej*%c/H~zT`GK|DA_`lb+w.1jLAH3N|n?)nda.HD)+lDeR%4-/C~)JktDW4L1chZ4|x-XavaXsVQ,3S8nqgVNX_p0Pgtx-vSad+.A4-wl-)a|FU}lx6ex-faCf?kBS:kEW?CbRK}A(e+_3mSIjM9RT(P.Ec}^[(OQ)ce?2TlFLQ5(O=BP;GP.,/WBvaNIW,0fOGPQf+D_6SQ0d^Rj2W|~Sjvn~l^~H-LTqcyOd})a#/ZjkCYQiIX-D:QXA-O_M4wlH1%S^[CSl~T5QW%}H!I8[:gEO(Q2/_aA4jaNW[.Om=MGhej2IEn2K*c!Qb%3OJbLjCrAC,wk9_,cG2f^O^?gG6}aK/nk:?(lX0ZcRrTM`wGjezdK1EMv|1SlMmbfuWuKyK=`D3Tnlr6dU!*u7rwn,?[+a-L%vJDr.9mm+Gmbpl8mi|2:YB`.4SB}gs-h.O*F*-TmpBaGsXe9q[PHg?7`!wJJd4mzn9u6M:6sfwL(FP?(b,aEV*9v4#iGfALQV+`:w[PA4p#qqItCiPYwD!D6,qD/Gd=[)1+wW!8Pa24/=jq|22cryqgh8V1KmiWLn_W~-`?|Z;O8/GGKuvaoW,1tSW*dim,@exC)L!,=tSFRo%h0azS(QVcw(V2lnprfd-O-*Ky?/bt;X`sO)dzb.oitW7^J:KuHyCk=5N0*Mc-)#(`xEuP4BOn-Dii=x%zbXa~Jm?zZvOH%cIRiIFz.)vSV8H-@KqSE[f,(B_19mc*2Rg^T7`/VS:xO;jTt@~C=K#=8t*8=3@u2~Y(~HAHxv0,W(a#rvdha`yjlqN-Fu~.:(!4Gb(r}j;WWIf34qil5K`;;lK?DL(T8bWLtgXI7gGwn!0w4~eHU~qHa2_5t=5z;j@:8tQd[t=g4ik~;#s`hPcW`=6.Lah.A0aqSG2W`8rQu2L5_93inRWz+eshOAbrs*k+=EgrAQ%#AM@g(?:PJCS9?vKv*(M~AJ9Usf),Tp#k@Elb_1X0)pN6;=Z-bA3PH+`E8`o`+eoW3g4JUW0??e150H9hF2nI~`XSoT}xuDNvCRkGffv_}mVTZTUy~_tqng+%n+c-e_bCMkph#*El3Iq:l#|b`F`F4T2DyXVF8z4l:R+51L,s81Xnn_2^b+!?xfoW2zNc(j7Xh5MKyw|6@o[3ro+o9^[V%eK_unkENGntwEsSw@}!Z=(*iBVv}%q;[Y#4yY:0a^vo5h;?W7(g1bW+I?=ZyX5/W%n^~x-@hLk1CImH3FgDeJko[Nvm.1kSWls3`nRhpOs6!X*hQ}B1l}kx(2~@p}3sM1i%D1YmplVvwiDxQ;0p27dViFeWD4cIHgr%yCzlIGMN^H*s`VF,S.SHfq+e_wXJsy4C6YO(fU.2lhy67d_6!gP-+0AfZO+0Sh4yzXp,u6%!kd*o5M4pCzp_`+K2=Ie9q7g#_CAEl_ILpBn/C}HR5^eXOSBM(X%nlV9bFO%=g}(7x@4dM5lc6l}-.40bXpn`k5@4U?E8}2ty!,eC`=Hk3.h9!Olu.DsmSY-km+gs9IV*_+(+Iv=C_nBruZ/_@.4,+zlz3#xoGrd~Htl;*1xU++N.3AH0!,4}2q:Ff+0+poR(%AV?ymC88xLq@[i)tU#_Z:g}4u!O:XK20`Sb*(Q[Jni*h)stF.jXrW:-fUP8!-OhazIDl,G:._!1CP4MbdRKpJ?cfK+L*3m-PjC.FG_cCOx#1sU/zf|_2_euK?[iyviYVdJU#7!*WIIN2AY(SvuFlV;6s1wxlAZqcX%6G@bkR7@j5U.9JrlCiK3JpZZ_Cq~BGgdRDWw[zIHogMI4*#2z3NOlYIB@B`+V7p@UXbsZIP4}N.kFh5y=kv(s#aUeQoK(AZsdesYV@.g9Mrj5-`Wp92*F(3CJ3%;ix)PO-z=s)DdjkrK;LSlG:dXMiSLC8q5;MN*YZt#%oDh.5bF-+()J1NeP3L@4Yf!6Q9T^0_)/s1omwX@H-F=plTGM_I92BZYc1rAT|vIoEHR_DUu)I06T;Px}+vPLt}v-502)9dVS}*l0AU^N~t5e?/o8/Q23(t4M_-;_@Gh)fsT/PiC:0@#o;2.t^#xk3E@6o3H1bfaEj_hppZc#z:_z2_=jWR)C;P#?#F*PWHOV~hZ.c4oNDWXH^.iCDIfFSz(9/OIIL5cse~k(Tmz@i@5J0Zz;62BI0TsY%}/9aPbw*:0DDb,X7ww!=.U}:(9LAWLU-34LP?qnDoA?Ibn^A|,EbFr!s|o,ywaOH`rHl^)FH[;mCWk|J0@r8DrJN?e?g-tkt}UJaD[gwSec:}Xme+zPWd;ob|*-l5fm2h/fK^Zh`CC4W#1uoaov,7+}=!69W[[#=FGHaK@+QSsjJ.YL@-#x3TGRHXysD?iEX6.mk|LYFcl)^cu)n!f-V,14~zlhnE!-493dtI%!Eob1}YMqsy?3A+3XG%qke~y_78/h_dl8Vv1(Ho-:ODQKtVbH4_r0LQ[ypJvT/wVgIM9_`Kj9-=B9pKG#Zuc-05z+!^)Tp8b1AT`1L5[NPIiGz1mdinyH(sLdujXTPh-^D-0_9g9DVxUuyd^gvQ2wfPfw(F5o}v@C?|H(sRD^`2?*XRSL;|V0RJjJUSql1caghrJs~SVDvv:2`~5ZfIqY|JMrG@C_,vCszk*E5g)nu%HjiI92qvk#|Is2Qt8dPs7hi6n2-tpq9m%Bf.~=CZDEqg1W*(}NWxi/5Mbn(7z)H.Ocj(v^g08+DVmeKB[%:%h~WXZdK/QR0djoLq3-m7@%DW.PuYp}Fq#YvMpwkEHW+WxAEN3VqNK054=;zfP}AcGpU9C9*R=MZ+6EyS0Q(:ekHVQGN(m7thDb:BmK2Bc;0|vOoq`Y_/nWx!LhoMX*rtRw4?#}V?dO1)O,#9c9xp^kuzI3:O@@E9bIPBEW(U4+B;YI-D3CP!-,`bn?e^D}bS[tHIx-z|Yrkb,1c*5W)(70bSqvQV)c7Ls7Zpd=eU^~N8P*fd6YWO^Ndt|j2Oyq^v-XGDeegsN`xjz}?d4JoKsE=N)*[8v/pO}S1!heN=1!td?oHf,y;R[F!*lYzvTSsKK!@ARhi7b(R2_%z495zhT5QaOqB6n=DvW[(kjjjykiK79A=:xSUu@|eBO#JLVV(LnkC^d}iayp)nf)6CUqjEuICrxXKWv%mEofUZ#:9s@8de%/Vj5_Pp(ro=u.O)7CXNg)K-v0m4TKrke#5|e=m-dHyvPZ39!!A^D0BoP)Ov68HvXkHcblN5ncAzWoO2IHxjz~r14@4[pmzL=EE/)a:`RFysAe2eKz=VW?n5Dt#DV1=g5c(`[qZphlrBz4L:nLZ1zKrOS)gOL9~WXoNeG[|3bN~o!m?:S^as!r,a60EB75URVw,WgB^Q3dlo(0`LIns)31j3I9nhi*sY:;04Gj@I6p@+2WHS;~HDQ3::wtLx*DlK@#=7VyGrEzM_jXV}Y;,EaTTR,JxP-jBEcszZ%yC[U=LD!/_[#byaU?nCzpsEid3|@WIQenvTIhOt^X-}j;,VKc14I:-OM*)%YGx^;^w-Tcc:_2%lEPT|XQj.::0Uicb2`u!nggvBJhh+K0Y(i0Y?iG2?S}1~.9kbWYrT90[cWS}4JPS%bQH_^v#v^!4#qlOmPU_F:f7rSC:Q7aB}%e!6rJ:DIGE9yn/RW|+UD5H=5QnfYe(75uG4.4QmPzzaK+-H,|Azjl/A*llrRp8u|@%7Z[Ocm2onz4c`p%:(86j`ZV#5=VmXqw4l1yIK0@3:e_@=Hq8!T%x,g#uSP!KVivu*Lwg-qnI)x}GBB}tSDv%IynL#DCB!LcxruJ@ve4!*gJrlRKA_v*.NYvXjFoYU}RCGm60Yg}I_Z:;Q3D(HUj1n8zAAzvMFy:~;u_S+:wXuT1DxB6bX9U)9Z=K%2tV9,b0z%:KFh(c^n6ES94cI_(,w*KfUAvd~4V`no-;6xPIGK4.hXbiK!=EJFJFNqu1SG[Q_v7Z5tOt%4XP)!QXMz#mCb)_`gbt,P;E*C*B#@l5/fK};buHw``T}?(g*YOG9H4~yTTsX.FqHK)hkBX-?}jT#WtVs(*Vl[(Eav6q)Aq@GT3508/4!Z::N^mbcf,@72o4fMOP?R(!zQA9B7HL,h^W!q+VM%ya^^UuhoEnFhqUzmkAKIs?}R)x@eB82SI(*|uxV*%S^!+X#^~d^rY:|VaY*8uAx,Ebm;RS|#Tju!MJLO+`S!?u**n7Iozi)b58og%!ny:2zKWOue!pn)_jv)[dd=qA1M3rcKUlBSAjo,cj;mmC^5gk2Jmd6ih?p}H1Xl_qK@tAgdh?e,ig)}[Kf:H_SDQ2UNtLZjPbSlGa=CiRrJ%S(0VpyMU_F`9j9}W2FW0--ii?!q*+b`j.Ji1hf^r4Nbc#fcggrZnKu94:?fxDFQ5_k5pToTCqB-UMs-|fg3?,qm0isMU#8HP#wvr=`^8fQ5W+Uc#uH*Lka[4-rEMp`D4cShL|2~z:*#%LD-xf:tBiMwsK(N!FcJO2vK#L!b!,5LGaD9Ivu`.VCPsD6eazj7x-d(OQ-4D[m/r|A,U%D6HvL6,02sFDLli2|Boq.cS)lgBbs0^D2K[wy86G.O=1jl5@+J0`3+0s_.@6zQ}j6dLG/uTP+zRWO2AqhzHnK3mX.btRj0G[)dWj[B/9fVTGO;H6+UNCgsd)PjO0YW5dP,GbJ=cmZCv-BB=7?ltbP)diOLJH~7NWvErN^qSi**Tpjpq0:KNtpks`Eyc!Z18ZeG~bIxA}EDgytN9byiN41Yi!m*/*5~[-S~AVEM:gpF~EY`b0gj!z~)xhIiM^t%rhm5f~q2-8bFAGs-`Nod:lG[Sj?XxIi4L-3O|MaXZ!m:tN)ke;C}z,x^vh3@qY9ByraQK/qtcD|9k%*^qd63JAWhIW1-Xe7}o}Qvp`YG|0?_)a8a3CT*Xn_E3D:a9B;#S`X?.L)Lxp-QjO25QbSaW,(u,}AKvtC)!,#okMpki.XTmfFLUQ!v+g:VjXlT1*Yq-f:o:WzPJd,Or(A+((jRqF8PlQty-~-cCBGVu78/q#Z}iD+.ye4g#Ynk-v;Bb}NcE^t(O/%}gsC%^l^P1F/|*OSe#x~[q1b_C?u6M0iq)@d?fK`;G8zZkZgkFi!`BO`ipaYwfdZz+8jzr1s,dixzW7=Z0I*h59WGu*M)aBNfA@UxShN@nJ!)^g:ry3uiXOr.J7M3xY0pvuKkq0_B18BT,hO)iNIu?00,N3(W=SC.V*N3ir}JI-@AHKpJje0[(90ud:cbbi#tUv3ae7.BAe;A6qHsLcH;7rqt(d(+;KObs+Rumv?y6Rjv+lWnE%0j5aFJ#mS=wSaeC-oy?cSt@UGa.ee+Hh_rWJSmc;!6^2T,uKdENh*HfP0zrS@!lxJUcuz7/?eP:Fr8y`kX5M6Tt*ludgaa,ap1H(vMF;Z)qpGKUnXhy9p9^C6eXQTux1IV?0Sga58GjOC4@;b8hLN2*o=u)V8i89.kR(k|i8fPI=Wl-_z)xvkIyie#Wg.S1`=_YvxY@blY~i_;@HkNYxp!}?~%.vB_B.P2jDDm?h8N8vsaFhWI+BNYH5Y1a:AD2[t@kUEN8a*ZuceK:Yuly9,zN47P)1/l;s3wnw+goCn%G9#Zw|Drh6M`1;%+!~O3xp14n_Mc0xG#kKU!Fq_-YRURu/Pbe8XCSXt(XIo-jegh;zIiuW#k+p[#2[t2dG7dcUkPs#3k+8S2yL1[,MVW0vB~#y9x|cU-of4QrR:zJ1AkX*t8}|[B^W%d;`~~_J)aOhtY*XgerbF6F8qh29O.+FB?C*m+r;T`cijcA/Ht;pLmV4htD;WLOq:3l3pJJ.wCt66)6!)2D~UO^PZMihSmB5Bfc=U8.9VZu;X*@H0Z5:'
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: mpi-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: mpi-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: mpi-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: mpi-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: mpi-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: mpi-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: mpi-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: mpi-job
    tasks:
      mpi-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-mpi-job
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
          name: mpi-job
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
